import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./buttons";
import { useHud } from "./context";

interface SheetProps {
  /** Names its class, which says where it stands. */
  kind: string;
  title: string;
  /** It holds more to read than to press, so the arrow keys scroll it. */
  isText?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A panel over the scene. It takes the focus, and leaves the scene free to be walked. */
export function Sheet({ kind, title, isText, onClose, children }: SheetProps): JSX.Element {
  const { words, session, isPage } = useHud();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A rule may open one while the reader of a host page is busy elsewhere.
    if (isPage || session.focused) body.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class={`ew-panel ew-sheet ew-sheet-${kind}`} role="dialog" aria-label={title}>
      <h2>{title}</h2>
      <div
        class="ew-popup"
        ref={body}
        tabIndex={isText ? 0 : -1}
        data-scrolls={isText ? "" : undefined}
      >
        {children}
      </div>
      <Button look="icon" class="ew-close" icon="close" label={words.close} onPress={onClose} />
    </section>
  );
}
