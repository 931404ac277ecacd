import { STEP_SECONDS } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import { smoothstep } from "../../core/scalar";
import { raise } from "../../core/vector";
import { OVERHEAD } from "../../roam/cameras";
import { pixelsPerMetre } from "../../roam/projection";
import type { Roam } from "../../roam/roam";
import { GoalMarker } from "../../stage/marker/goal-marker";
import { Marker } from "../../stage/marker/marker";
import type { ViewCamera } from "../../stage/view-camera";
import type { SceneEffects } from "../parts/effects";
import type { Preferences } from "../preferences";

const LEAST_RING_METRES = 0.35;
/** However far away a ring is, its radius is this share of the canvas's height. */
const LEAST_RING_SHARE = 0.018;
/** The floor is looked for from this far above the effect's foot, which may lie just under it. */
const PROBE_LIFT_METRES = 0.1;
/** A goal's ring closes in from twice its size, and a refusal fades, in these many seconds. */
const LANDING_SECONDS = 0.3;
const REFUSAL_SECONDS = 0.9;

/** The marks in the world that answer the visitor: on what they hold, and where they are going. */
export class Highlights {
  private readonly marker: Marker;
  private readonly goalMarker: GoalMarker;
  private goal?: Vec3;
  private refused?: Vec3;
  /** Seconds since the last tap. */
  private age = 0;

  constructor(
    camera: ViewCamera,
    private readonly roam: Roam,
    private readonly effects: SceneEffects,
    private readonly preferences: Preferences,
  ) {
    this.marker = new Marker(camera);
    this.goalMarker = new GoalMarker(camera.getScene());
    roam.onNoWay.add((point) => {
      this.refused = point;
      this.age = 0;
    });
  }

  step(): void {
    this.age += STEP_SECONDS;
    if (this.age > REFUSAL_SECONDS) this.refused = undefined;
  }

  /** Call after the camera has moved. */
  draw(): void {
    if (!this.markEffect()) this.markVisitor();
    this.markGoal();
  }

  /** Marks the effect that the visitor is dragging, pointing at or has selected, in that order. */
  private markEffect(): boolean {
    const { dragging, hovered, selected } = this.roam.status;
    const id = dragging ?? hovered ?? selected;
    const effect = id === undefined ? undefined : this.effects.placed.get(id);
    if (!effect) return false;
    const { position, grab } = effect.handle;
    const below = this.roam.handling.surfaces.below(raise(position, PROBE_LIFT_METRES));
    const marked = {
      label: this.preferences.text(effect.title),
      position,
      radius: Math.max(grab.radius, LEAST_RING_METRES),
      floor: (below?.point ?? position)[1],
    };
    this.marker.show(marked, id === dragging || id === selected ? "selected" : "hovered");
    return true;
  }

  /** From overhead the avatar is a speck. */
  private markVisitor(): void {
    const { cameras, walker } = this.roam;
    if (cameras.id !== OVERHEAD || cameras.held) return this.marker.hide();
    const { position } = walker.current;
    const label = this.preferences.current.words.youAreHere;
    const radius = this.ringRadius(position);
    this.marker.show({ label, position, radius, floor: position[1] }, "selected");
  }

  private markGoal(): void {
    const { goal } = this.roam.status;
    if (goal && goal !== this.goal) {
      this.refused = undefined;
      this.age = 0;
    }
    this.goal = goal;
    if (this.refused) {
      const opacity = 1 - smoothstep(0, REFUSAL_SECONDS, this.age);
      this.goalMarker.show(this.refused, this.ringRadius(this.refused), "refused", opacity);
    } else if (goal) {
      const isStill = this.preferences.current.reducedMotion;
      const swell = isStill ? 1 : 2 - smoothstep(0, LANDING_SECONDS, this.age);
      this.goalMarker.show(goal, this.ringRadius(goal) * swell, "goal", 1 / swell);
    } else {
      this.goalMarker.hide();
    }
  }

  private ringRadius(position: Vec3): number {
    const view = this.roam.view();
    const least = (LEAST_RING_SHARE * view.height) / pixelsPerMetre(view, position);
    return least > LEAST_RING_METRES ? least : LEAST_RING_METRES;
  }
}
