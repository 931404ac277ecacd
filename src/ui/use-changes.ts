import { useLayoutEffect, useReducer } from "preact/hooks";

/** Something that tells of its changes. `subscribe` returns a function that ends the telling. */
interface Changing {
  subscribe(listener: () => void): () => void;
}

/** Draws the calling component again whenever the source changes. */
export function useChanges(source: Changing | undefined): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source?.subscribe(() => redraw()), [source, redraw]);
}
