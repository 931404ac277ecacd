import type { Scene } from "@babylonjs/core/scene.js";

interface Disposable {
  dispose(): void;
}

/** Ties things that Babylon does not know of to a scene, so that they are freed with it. */
export class Lifetime {
  private readonly parts: Disposable[] = [];
  private readonly ended = new AbortController();

  constructor(scene: Scene) {
    scene.onDisposeObservable.addOnce(() => {
      this.ended.abort();
      // The later parts stand on the earlier ones.
      for (const part of this.parts.splice(0).reverse()) part.dispose();
    });
  }

  /** Aborts when the scene is disposed of. */
  get signal(): AbortSignal {
    return this.ended.signal;
  }

  own<Part extends Disposable>(part: Part): Part {
    if (this.signal.aborted) part.dispose();
    else this.parts.push(part);
    return part;
  }
}
