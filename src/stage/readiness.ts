import type { Scene } from "@babylonjs/core/scene.js";

const POLL_MILLISECONDS = 10;

/**
 * Resolves once every shader and texture of the scene can draw, and `alsoReady` holds. Unlike
 * Babylon's own wait it rejects when a shader fails or the signal aborts, rather than hanging.
 */
export async function whenDrawable(
  scene: Scene,
  alsoReady: () => boolean,
  signal?: AbortSignal,
): Promise<void> {
  let failure: string | undefined;
  const observer = scene.getEngine().onEffectErrorObservable.add(({ errors }) => {
    failure = errors;
  });
  try {
    // Both are asked every time, since asking is what starts each compilation.
    while (![scene.isReady(true), alsoReady()].every(Boolean)) {
      if (failure !== undefined) throw new Error(`A shader failed to compile: ${failure}`);
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      signal?.throwIfAborted();
    }
  } finally {
    observer.remove();
  }
}
