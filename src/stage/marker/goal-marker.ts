import type { Scene } from "@babylonjs/core/scene.js";
import type { Vec3 } from "../../core/geometry";
import { circle, createDecal, type Decal } from "./decal";

/** Linear colour, past 1 where it should glow. */
const COLORS = { goal: [1.5, 1.25, 0.9], refused: [1.6, 0.16, 0.1] } as const;

/** A target on the ground: where the visitor is walking to, or cannot. */
export class GoalMarker {
  private readonly ring: Decal;

  constructor(scene: Scene) {
    const spot = Object.assign(circle(0.3, 0), { background: "white" });
    const band = Object.assign(circle(0.96, 14), { background: "rgba(255, 255, 255, 0.16)" });
    this.ring = createDecal("goal ring", scene, [256, 256], [band, spot]);
    this.ring.mesh.rotation.x = Math.PI / 2;
  }

  hide(): void {
    this.ring.mesh.isVisible = false;
  }

  /** @param radius In metres. */
  show(position: Vec3, radius: number, kind: keyof typeof COLORS, opacity = 1): void {
    const { mesh, tint } = this.ring;
    mesh.isVisible = true;
    mesh.position.fromArray(position);
    mesh.scaling.setAll(radius);
    tint.fromArray([...COLORS[kind], opacity]);
  }
}
