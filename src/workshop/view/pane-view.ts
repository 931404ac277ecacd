import { Vector2 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { hasPart, type Character } from "../../algorithms/character";
import { jointMatrices } from "../../algorithms/deform";
import { poseAt } from "../../algorithms/frames";
import { boundsOf, type Bounds, type Vec3 } from "../../core/geometry";
import { vectorAt } from "../../mesh/triangle-mesh";
import { loopTime } from "../../rig/clip";
import type { Pose } from "../../rig/pose";
import type { Bench } from "../state/bench";
import type { Pane } from "../state/panes";
import type { Area } from "./orbit";
import { disposeDrawable, type Drawable } from "./programs";
import { createStrokes } from "./strokes";
import { SurfaceView, type Look } from "./surface-view";

/** A matrix's translation is the fifth three of its numbers. */
const TRANSLATION_ROW = 4;

/** One pane's character in its pose, with what is drawn on it. */
export class PaneView {
  readonly surface?: SurfaceView;
  /** Where each joint is. */
  joints: Vec3[] = [];
  /** From the root down to the lowest joint that moves the whole mesh. */
  readonly stem: number[];
  private strokes?: Drawable;
  private isAtRest = true;

  constructor(
    private shown: Pane,
    private readonly scene: Scene,
    onChange: () => void,
  ) {
    const { character } = shown;
    if (hasPart(character, "mesh")) this.surface = new SurfaceView(character, scene, onChange);
    this.strokes = createStrokes(shown, scene);
    this.stem = stemOf(character);
  }

  get pane(): Pane {
    return this.shown;
  }

  /** Another view of the same character. */
  set pane(pane: Pane) {
    this.shown = pane;
    if (this.strokes) disposeDrawable(this.strokes);
    this.strokes = createStrokes(pane, this.scene);
  }

  get bounds(): Bounds {
    return boundsOf(this.surface?.posed.positions ?? this.joints.flat());
  }

  /** The joint that carries the whole, if there is a skeleton. */
  get body(): Vec3 | undefined {
    return this.joints.at(this.stem.at(-1) ?? 0);
  }

  update(bench: Bench, look: Omit<Look, "paint" | "height">, { width, height }: Area): void {
    const { skeleton } = this.pane.character;
    const pose = this.poseOn(bench);
    this.isAtRest = !bench.clip && !bench.current.pose;
    this.joints = skeleton
      ? jointMatrices(skeleton, pose).map((each) => vectorAt(each, TRANSLATION_ROW))
      : [];
    this.surface?.setPose(pose);
    this.surface?.setLook({ ...look, height, paint: this.pane.paint });
    this.strokes?.material.setVector2("paneSize", new Vector2(width, height));
  }

  /** Panes are drawn in turn, each with only its own meshes on. */
  setEnabled(isEnabled: boolean): void {
    for (const { mesh } of this.surface?.drawables ?? []) mesh.setEnabled(isEnabled);
    this.strokes?.mesh.setEnabled(isEnabled && this.isAtRest);
  }

  dispose(): void {
    this.surface?.dispose();
    if (this.strokes) disposeDrawable(this.strokes);
  }

  private poseOn(bench: Bench): Pose | undefined {
    const { character, clip: own } = this.pane;
    const { skeleton, clips } = character;
    if (!skeleton || character === bench.active?.character) return bench.pose;
    const clip =
      own === undefined ? clips.find(({ name }) => name === bench.clip?.name) : clips[own];
    return poseAt(skeleton, clip, clip && loopTime(clip, bench.playhead.current.seconds));
  }
}

function stemOf({ skeleton, weights: table }: Character): number[] {
  const used = new Set(table?.joints.filter((_, place) => table.weights[place] > 0));
  return skeleton && used.size > 0 ? skeleton.lineOf(skeleton.commonAncestor([...used])) : [];
}
