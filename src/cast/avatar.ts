import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Vector } from "../core/vector";
import { VISITOR_ID } from "../scene-file/sections/characters";
import type { Body, Ground } from "./body";
import { Figure } from "./figure";
import { FigureBatch } from "./figure-batch";
import type { Outfit } from "./model/wardrobe";

/** The figure that stands for the visitor. It has no mind of its own: it follows their body. */
export class Avatar {
  readonly figure: Figure;
  private readonly batch: FigureBatch;
  private isShown = true;

  /** @param height In metres. */
  constructor(
    scene: Scene,
    { model, moves }: Outfit,
    height: number,
    private readonly ground?: Ground,
  ) {
    this.figure = new Figure(model, moves, height);
    this.batch = new FigureBatch(VISITOR_ID, scene, model, [this.figure]);
  }

  get meshes(): Mesh[] {
    return this.batch.meshes;
  }

  /** Shows or hides all of it. Its joints go on moving. */
  show(shown: boolean): void {
    if (shown !== this.isShown) this.batch.visible = shown;
    this.isShown = shown;
  }

  /** Has it point at a place and look there, or stop doing so. */
  pointAt(target: Vector | undefined): void {
    this.figure.handTask = target && { kind: "point", target };
    this.figure.lookAt = target;
  }

  /** Stands it somewhere at once, with no steps in between. */
  place(body: Body): void {
    this.figure.reset();
    this.step(body);
  }

  step(body: Body): void {
    this.figure.step(body, this.ground);
  }

  pose(fraction: number): void {
    if (this.isShown) this.batch.update(fraction);
  }

  dispose(): void {
    this.batch.dispose();
  }
}
