import { STEP_SECONDS } from "../core/clock";
import { EmberwalkError } from "../core/error";
import type { Vec3 } from "../core/geometry";
import { clamp, easeFraction, lerp } from "../core/scalar";
import { suggestName } from "../core/suggest";
import { add, addScaled, distance, FORWARD, LEFT, mix, UP, type Vector } from "../core/vector";
import { SIDES, type Role, type Side } from "../rig/humanoid/roles";
import { ballOf, soleOf } from "../rig/humanoid/sole";
import { blendPose, type Pose } from "../rig/pose";
import { PosedSkeleton } from "../rig/posed-skeleton";
import { aboutAxis, degrees, multiply, rotate, wrapAngle, type Rotation } from "../rig/rotation";
import { Animator } from "./animation/animator";
import { Arm, type ArmTask } from "./animation/arm";
import { FootPlanter } from "./animation/foot-planter";
import { probe } from "./animation/foothold";
import { Gaze } from "./animation/gaze";
import { Lean } from "./animation/lean";
import { yawOf, type Body, type Ground } from "./body";
import type { FigureModel } from "./model/figure-model";
import type { Moves } from "./model/moves";

/** Where a figure is drawn. Angles are radians; pitch is nose down. */
interface Placement {
  position: Vector;
  yaw: number;
  pitch: number;
}

/** A body that moves further than this many metres in one step was put there. */
const TELEPORT = 1;
const CHANGE_HANDS = degrees(40);
const PITCH_HALF_LIFE = 0.1;
/** A beast's feet are taken to stand this share of its length ahead of and behind its middle. */
const WHEELBASE = 0.2;
/** The room that a humanoid and a beast need, and its bounds in metres. */
const RADIUS = { ofHeight: 0.18, ofLength: 0.35, min: 0.1, max: 2 };

/** One animated figure: a body's movement in, a pose out. It knows nothing of drawing. */
export class Figure {
  readonly animator: Animator;
  /** Metres in one of the model's units. */
  readonly size: number;
  /** Whether it plants its feet, looks and points. Otherwise it only plays clips, far more cheaply. */
  isDetailed = true;
  /** What it looks at, in the world. */
  lookAt: Vector | undefined;
  /** What it points at or reaches for, with whichever free hand is nearer. */
  handTask: Exclude<ArmTask, { kind: "carry" }> | undefined;

  /** The hand that each carried thing is in; undefined for one that hangs elsewhere. */
  private readonly carried = new Set<{ hand: Side | undefined }>();
  private readonly posed: PosedSkeleton;
  private readonly previousPose: Pose;
  private readonly planter: FootPlanter | undefined;
  private readonly lean: Lean | undefined;
  private readonly gaze: Gaze | undefined;
  private readonly arms: Arm[];
  private busySide: Side | undefined;
  private current: Placement = { position: [0, 0, 0], yaw: 0, pitch: 0 };
  private previous = this.current;
  private hasStarted = false;
  private wasDetailed = false;
  /** Whether `posed` is that of the latest step. */
  private isPosed = false;
  /** Whether `previousPose` is that of the step before. */
  private canInterpolate = false;

  /** @param height In metres. */
  constructor(
    readonly model: FigureModel,
    moves: Moves,
    readonly height: number,
    phase = 0,
  ) {
    const { skeleton, humanoid, roles, bounds } = model;
    const { head } = roles;
    this.size = height / (bounds.max[1] - bounds.min[1] || 1);
    this.animator = new Animator(model, moves, this.size, phase);
    this.posed = new PosedSkeleton(skeleton);
    this.previousPose = skeleton.rest.slice();
    this.planter = humanoid && new FootPlanter(humanoid, this.size);
    this.lean = humanoid && new Lean(roles);
    this.gaze = head === undefined ? undefined : new Gaze(skeleton, { ...roles, head });
    this.arms = humanoid ? SIDES.map((side) => new Arm(humanoid, side, this.size)) : [];
  }

  /** Metres that others keep clear round it. */
  get radius(): number {
    const { humanoid, bounds } = this.model;
    const length = (bounds.max[2] - bounds.min[2]) * this.size;
    const radius = humanoid ? this.height * RADIUS.ofHeight : length * RADIUS.ofLength;
    return clamp(radius, RADIUS.min, RADIUS.max);
  }

  get isCarrying(): boolean {
    return this.carried.size > 0;
  }

  /**
   * Says that something hangs on a joint. If that is in a hand, the hand is held out.
   * @returns Lets go of it.
   */
  carry(jointName: string): () => void {
    const { skeleton, humanoid } = this.model;
    const joint = this.findJoint(jointName);
    const hand = SIDES.find(
      (side) => humanoid && skeleton.contains(humanoid.arms[side].end, joint),
    );
    const thing = { hand };
    this.carried.add(thing);
    this.isDetailed = true;
    return () => this.carried.delete(thing);
  }

  /** Makes the next step a fresh start, with nothing to move or interpolate from. */
  reset(): void {
    this.hasStarted = false;
  }

  step(body: Body, ground?: Ground): void {
    const [x, y, z] = body.position;
    const position: Vector = [x, body.smoothHeight ?? y, z];
    const yaw = yawOf(body.heading);
    const continues = this.hasStarted && distance(position, this.current.position) < TELEPORT;
    const placement = { position, yaw, pitch: this.pitchOn(body, yaw, ground) };
    this.previous = continues ? this.current : placement;
    this.current = placement;
    this.hasStarted = true;
    this.canInterpolate = continues && this.wasDetailed && this.isDetailed;
    this.wasDetailed = this.isDetailed;
    this.isPosed = false;
    if (!this.canInterpolate) {
      this.planter?.reset();
      this.lean?.reset(body.velocity);
    }
    this.animator.step(body, this.isDetailed ? this.planter?.gradient : undefined);
    if (!this.isDetailed) return;

    this.previousPose.set(this.posed.local);
    this.poseFromClips();
    const climb = body.grounded ? (position[1] - this.previous.position[1]) / STEP_SECONDS : 0;
    this.lean?.step(this.posed, body.velocity, climb);
    this.planter?.step(this.posed, position[1], body, this.animator, ground);
    this.assignArms(yaw);
    this.gaze?.step(this.posed, yaw, this.lookAt);
    for (const arm of this.arms) arm.move(this.posed, yaw);
  }

  /** Where it is, part of the way from the step before to the latest. */
  placementAt(fraction: number): Placement {
    const { previous, current } = this;
    return {
      position: mix(previous.position, current.position, fraction),
      yaw: previous.yaw + wrapAngle(current.yaw - previous.yaw) * fraction,
      pitch: lerp(previous.pitch, current.pitch, fraction),
    };
  }

  /** Writes its pose, part of the way from the step before to the latest, to `out`. */
  poseAt(fraction: number, out: Pose): void {
    if (!this.isPosed) {
      this.animator.sample(out);
      return;
    }
    out.set(this.posed.local);
    if (!this.canInterpolate) return;
    blendPose(out, this.previousPose, 1 - fraction, this.model.skeleton.jointCount);
  }

  /** The index of a joint, by its VRM role or its own name. An unknown one is an error. */
  private findJoint(name: string): number {
    const { roles, skeleton } = this.model;
    const joint = Object.hasOwn(roles, name) ? roles[name as Role] : skeleton.names.indexOf(name);
    if (joint !== undefined && joint >= 0) return joint;
    throw new EmberwalkError({
      message: `${this.model.name} has no joint "${name}".`,
      hint: suggestName(name, new Set([...Object.keys(roles), ...skeleton.names.slice(1)])),
    });
  }

  /**
   * Where a joint is in the world after the latest step. A rig without toes gives the ball of
   * its foot for them.
   * @param offset Metres to the figure's left, up and forward.
   */
  jointPosition(name: string, offset: Vector = [0, 0, 0]): Vec3 {
    if (!this.isPosed) this.poseFromClips();
    const { humanoid } = this.model;
    const side = SIDES.find((each) => name === `${each}Toes`);
    const position =
      humanoid && side && humanoid.roles[`${side}Toes`] === undefined
        ? ballOf(soleOf(humanoid, side), this.posed)
        : this.posed.position(this.findJoint(name));
    return add(position, rotate(aboutAxis(UP, this.current.yaw), offset));
  }

  private poseFromClips(): void {
    this.animator.sample(this.posed.local);
    this.posed.place(this.current.position, rotationOfPlacement(this.current), this.size);
    this.isPosed = true;
  }

  private assignArms(yaw: number): void {
    const { handTask } = this;
    const carrying = new Set([...this.carried].map(({ hand }) => hand));
    if (!handTask) this.busySide = undefined;
    else {
      const offset = addScaled(handTask.target, this.current.position, -1);
      const [x, , z] = rotate(aboutAxis(UP, -yaw), offset);
      const round = Math.atan2(x, z);
      // A hand keeps its task until the target is well over on the other side.
      if (!this.busySide || Math.abs(round) > CHANGE_HANDS) {
        this.busySide = round > CHANGE_HANDS / 2 ? "left" : "right";
      }
      if (carrying.has(this.busySide)) this.busySide = SIDES.find((side) => !carrying.has(side));
    }
    this.arms.forEach((arm, index) => {
      const side = SIDES[index];
      const task = side === this.busySide ? handTask : undefined;
      arm.prepare(this.posed, carrying.has(side) ? { kind: "carry" } : task);
    });
  }

  /** A humanoid stays upright on a slope; a beast that walks lies along it. */
  private pitchOn(body: Body, yaw: number, ground: Ground | undefined): number {
    const { humanoid, bounds } = this.model;
    if (humanoid || !this.animator.stride || !this.isDetailed) return 0;
    const reach = (bounds.max[2] - bounds.min[2]) * this.size * WHEELBASE;
    const forward = rotate(aboutAxis(UP, yaw), FORWARD);
    const [front, back] = [reach, -reach].map(
      (ahead) => probe(ground, addScaled(body.position, forward, ahead))?.point[1],
    );
    const pitch =
      front === undefined || back === undefined ? 0 : Math.atan2(back - front, 2 * reach);
    return lerp(this.current.pitch, pitch, easeFraction(PITCH_HALF_LIFE, STEP_SECONDS));
  }
}

export function rotationOfPlacement({ yaw, pitch }: Placement): Rotation {
  return multiply(aboutAxis(UP, yaw), aboutAxis(LEFT, pitch));
}
