import type { Vec3 } from "../../core/geometry";
import {
  add,
  addScaled,
  distance,
  levelDistance,
  mix,
  scale,
  subtract,
  UP,
  type Vector,
} from "../../core/vector";
import { clipFromPoses, DEFAULT_FRAME_RATE, frameTimes, mapFrames } from "../bake-clip";
import type { Clip } from "../clip";
import { solveTwoBones } from "../ik/two-bone";
import { PosedSkeleton } from "../posed-skeleton";
import { between, invert, multiply, NO_ROTATION, rotate, type Rotation } from "../rotation";
import { calibrateFeet } from "./calibrate-feet";
import { pelvisOf, type Humanoid } from "./humanoid";
import { allRoles, SIDES, type Role, type Side } from "./roles";
import { clearanceOf, soleOf, type Sole } from "./sole";

interface RetargetOptions {
  /** Frames a second. Default 60. */
  frameRate?: number;
  /**
   * The source is motion capture, whose rest pose does not show how its feet stand; that is then
   * read from the clip. Default false.
   */
  captured?: boolean;
}

/** A target joint takes the world rotation of a source joint, times a fixed offset. */
interface Link {
  from: number;
  to: number;
  offset: Rotation;
}

/** A foot takes up a change in stance width over this much travel, in leg lengths. */
const WIDENING_TRAVEL = 0.3;
/** No leg is pulled straighter than this share of its length, unless its source was. */
const STRAIGHTEST = 0.998;

/**
 * One humanoid's clip for another. Both stand on y = 0 with +Y up while they move; their rest
 * poses, bone rolls, units and proportions may differ. Neither input is changed.
 *
 * Each bone turns in the world as its source does. Arms and legs also point as the source's do, so
 * a T-pose stays a T-pose on a rig that rests in an A. Travel is scaled by the length of the legs,
 * and the feet are then put on their scaled tracks, so that they neither sink nor skate.
 */
export function retargetClip(
  source: Humanoid,
  clip: Clip,
  target: Humanoid,
  { frameRate = DEFAULT_FRAME_RATE, captured = false }: RetargetOptions = {},
): Clip {
  const motion = { skeleton: source.skeleton, clip };
  const feet = captured ? calibrateFeet(source, clip) : undefined;
  const links = linkJoints(source, target, (side) => feet?.[side].levelling ?? NO_ROTATION);
  const ratio = target.legs.left.length / source.legs.left.length;
  const tracks = SIDES.map(
    (side) => new FootTrack(source, target, side, feet?.[side].sole ?? soleOf(source, side)),
  );
  const posed = new PosedSkeleton(target.skeleton);
  const times = frameTimes(clip.duration, frameRate);

  const poses = mapFrames(motion, times, (from) => {
    posed.local.set(target.skeleton.rest);
    posed.update();
    for (const link of links) {
      posed.setRotation(link.to, multiply(from.rotation(link.from), link.offset));
    }
    const shiftHips = (offset: Vector): void =>
      posed.setPosition(target.hips, add(posed.position(target.hips), offset));
    const [x, , z] = subtract(scale(pelvisOf(source, from), ratio), pelvisOf(target, posed));
    shiftHips([x, 0, z]);

    // The hips go as high as lets the lower foot meet its track with the leg as it is.
    const ankles = tracks.map((track) => track.follow(from, posed, ratio));
    const lifts = SIDES.map(
      (side, index) => ankles[index][1] - posed.position(target.legs[side].end)[1],
    );
    shiftHips([0, Math.min(...lifts), 0]);
    const drops = SIDES.map((side, index) => dropToReach(posed, target, side, ankles[index]));
    shiftHips([0, -Math.max(...drops), 0]);

    SIDES.forEach((side, index) => {
      const leg = target.legs[side];
      const footRotation = posed.rotation(leg.end);
      if (distance(posed.position(leg.end), ankles[index]) < leg.length * 1e-5) return;
      solveTwoBones(posed, leg, ankles[index]);
      posed.setRotation(leg.end, footRotation);
    });
    return posed.local.slice();
  });
  return clipFromPoses(target.skeleton, clip.name, times, poses);
}

function linkJoints(
  source: Humanoid,
  target: Humanoid,
  levelling: (side: Side) => Rotation,
): Link[] {
  const toSource = multiply(source.stance, invert(target.stance));
  /** By target joint: turns the target's rest pose into the source's, from that joint down. */
  const alignments = new Map<number, Rotation>();
  for (const side of SIDES) {
    for (const limbs of ["arms", "legs"] as const) {
      const [from, to] = [source[limbs][side], target[limbs][side]];
      let alignment: Rotation = toSource;
      for (const [start, end] of [["upper", "lower"] as const, ["lower", "end"] as const]) {
        const wanted = subtract(source.rest.position(from[end]), source.rest.position(from[start]));
        const bone = subtract(target.rest.position(to[end]), target.rest.position(to[start]));
        alignment = multiply(between(rotate(alignment, bone), wanted), alignment);
        alignments.set(to[start], alignment);
      }
    }
    alignments.set(target.legs[side].end, multiply(levelling(side), toSource));
  }

  const links = allRoles().flatMap((role) => {
    const [from, to] = [sourceJoint(source, target, role), target.roles[role]];
    if (from === undefined || to === undefined || isPalmBone(target, role)) return [];
    const aligned = target.skeleton.lineOf(to).findLast((joint) => alignments.has(joint));
    const alignment = alignments.get(aligned ?? to) ?? toSource;
    const atRest = multiply(alignment, target.rest.rotation(to));
    return [{ from, to, offset: multiply(invert(source.rest.rotation(from)), atRest) }];
  });
  return links.sort((a, b) => a.to - b.to);
}

/**
 * The top of the back carries the arms, so it follows the top of the source's, however named. A
 * finger that the source lacks follows its middle finger.
 */
function sourceJoint(source: Humanoid, target: Humanoid, role: Role): number | undefined {
  const topOfBack = ({ roles }: Humanoid): number | undefined =>
    roles.upperChest ?? roles.chest ?? roles.spine;
  if (target.roles[role] === topOfBack(target)) return topOfBack(source);
  return source.roles[role] ?? source.roles[role.replace(/Ring|Little/, "Middle") as Role];
}

/** Some rigs have no wrist, only a bone for each finger's palm. To turn one would tear the hand. */
function isPalmBone({ skeleton, roles }: Humanoid, role: Role): boolean {
  return role.endsWith("Hand") && /palm.?\d/i.test(skeleton.names[roles[role] as number]);
}

function dropToReach(posed: PosedSkeleton, body: Humanoid, side: Side, ankle: Vector): number {
  const leg = body.legs[side];
  const hip = posed.position(leg.upper);
  const reach = Math.max(leg.length * STRAIGHTEST, distance(hip, posed.position(leg.end)));
  const height = Math.sqrt(Math.max(0, reach ** 2 - levelDistance(hip, ankle) ** 2));
  return Math.max(0, hip[1] - ankle[1] - height);
}

/** Where one of the target's ankles belongs, frame after frame. */
class FootTrack {
  private readonly sole: Sole;
  private last?: { ankle: Vector; widening: Vector };

  constructor(
    private readonly source: Humanoid,
    private readonly target: Humanoid,
    private readonly side: Side,
    private readonly sourceSole: Sole,
  ) {
    this.sole = soleOf(target, side);
  }

  /** @param posed The target, with its bones turned and its hips over their place. */
  follow(from: PosedSkeleton, posed: PosedSkeleton, ratio: number): Vec3 {
    const leg = this.target.legs[this.side];
    const ankle = scale(from.position(this.source.legs[this.side].end), ratio);
    const unplanted = posed.position(leg.end);
    // Wider hips set the feet wider, but only a foot that is on the move can go there.
    let widening: Vector = subtract(unplanted, ankle);
    if (this.last) {
      const travel = levelDistance(ankle, this.last.ankle) / (leg.length * WIDENING_TRAVEL);
      widening = mix(this.last.widening, widening, Math.min(travel, 1));
    }
    this.last = { ankle, widening };

    const [x, , z] = add(ankle, widening);
    const rise = clearanceOf(this.sourceSole, from) * ratio - clearanceOf(this.sole, posed);
    return addScaled([x, unplanted[1], z], UP, rise);
  }
}
