import type { Quat } from "../../../core/geometry";
import { leavesRest } from "../../../rig/bake-clip";
import type { Clip, Track } from "../../../rig/clip";
import { clipNamesFor, matchClipName, STOCK_CLIPS } from "../../../rig/clip-names";
import { findRoles } from "../../../rig/humanoid/find-roles";
import { allRoles } from "../../../rig/humanoid/roles";
import { rotationOf } from "../../../rig/pose";
import { PosedSkeleton } from "../../../rig/posed-skeleton";
import { invert, multiply, NO_ROTATION, type Rotation } from "../../../rig/rotation";
import { NO_JOINT } from "../../../rig/skeleton";
import type { CharacterWith } from "../../character";
import { unusedName, type Graft } from "./graft-skeleton";

type Animated = CharacterWith<"skeleton">;

/** A joint of the part that has taken the place of one of the body's, such as an elbow. */
interface StandIn {
  joint: number;
  /** What turns the old joint's rotations into the new one's, from either side. */
  before: Rotation;
  after: Rotation;
}

/**
 * The clips of a fused character. In each of the body's, the part's joints turn as did those that
 * they replace, or else as in the part's clip of the same name or use, stretched to fit. The part's
 * other clips are kept as "NAME layer" if they move it, and move nothing else.
 */
export function mergeClips(body: Animated, part: Animated, graft: Graft): Clip[] {
  const standIns = findStandIns(body, part, graft);
  const driven = new Set([graft.mount, ...[...standIns.values()].map(({ joint }) => joint)]);
  const unmatched = new Set(part.clips);
  const clips: Clip[] = body.clips.map((clip) => {
    const tracks = clip.tracks.flatMap((track) => bodyTrack(track, graft, standIns));
    const match = matchingClip(clip, body.clips, part.clips);
    if (!match) return { ...clip, tracks };
    unmatched.delete(match);
    const stretch = match.duration > 0 ? clip.duration / match.duration : 1;
    const added = partTracks(match, body, part, graft)
      .filter(({ target, path }) => path === "weight" || !driven.has(target))
      .map((track) => ({ ...track, times: track.times.map((time) => time * stretch) }));
    return { ...clip, tracks: [...tracks, ...added] };
  });
  for (const clip of unmatched) {
    const tracks = partTracks(clip, body, part, graft);
    if (tracks.length === 0) continue;
    clips.push({ name: unusedName(`${clip.name} layer`, clips), duration: clip.duration, tracks });
  }
  return clips;
}

function bodyTrack(track: Track, graft: Graft, standIns: Map<number, StandIn>): Track[] {
  if (track.path === "weight") return [track];
  const target = graft.fromBody[track.target];
  if (target !== NO_JOINT) return [{ ...track, target }];
  const standIn = standIns.get(track.target);
  return standIn && track.path === "rotation" ? [turnTrack(track, standIn)] : [];
}

/** The tracks that move the part, by the fused skeleton's numbers. Its first joint only turns. */
function partTracks(clip: Clip, body: Animated, part: Animated, graft: Graft): Track[] {
  return clip.tracks.flatMap((track) => {
    if (!leavesRest(part.skeleton, track)) return [];
    if (track.path === "weight") {
      return [{ ...track, target: track.target + body.skeleton.morphs.length }];
    }
    const target = graft.fromPart[track.target];
    if (target !== graft.mount) return target === NO_JOINT ? [] : [{ ...track, target }];
    if (track.path !== "rotation") return [];
    const wasAtRest = rotationOf(part.skeleton.rest, track.target);
    const before = multiply(rotationOf(graft.skeleton.rest, target), invert(wasAtRest));
    return [turnTrack(track, { joint: target, before, after: NO_ROTATION })];
  });
}

/** The change is linear in the quaternion, so it suits the tangents of cubic keys too. */
function turnTrack(track: Track, { joint, before, after }: StandIn): Track {
  const values = new Float32Array(track.values.length);
  for (let at = 0; at < values.length; at += 4) {
    const key = Array.from(track.values.subarray(at, at + 4)) as Quat;
    values.set(multiply(before, multiply(key, after)), at);
  }
  return { ...track, target: joint, values };
}

/** By the body's joint that each replaces. */
function findStandIns(body: Animated, part: Animated, graft: Graft): Map<number, StandIn> {
  const [bodyRoles, partRoles] = [body, part].map(({ skeleton }) => findRoles(skeleton).roles);
  const [old, fused] = [body, graft].map(({ skeleton }) => new PosedSkeleton(skeleton));
  const standIns = new Map<number, StandIn>();
  for (const role of allRoles()) {
    const lost = bodyRoles[role];
    const joint = graft.fromPart[partRoles[role] ?? NO_JOINT] ?? NO_JOINT;
    if (lost === undefined || graft.fromBody[lost] !== NO_JOINT || joint <= graft.mount) continue;
    const oldParent = old.rotation(body.skeleton.parents[lost]);
    const before = multiply(invert(fused.rotation(graft.skeleton.parents[joint])), oldParent);
    const after = multiply(invert(old.rotation(lost)), fused.rotation(joint));
    standIns.set(lost, { joint, before, after });
  }
  return standIns;
}

function matchingClip(clip: Clip, own: Clip[], others: Clip[]): Clip | undefined {
  const [ownNames, names] = [own, others].map((clips) => clips.map(({ name }) => name));
  const use = STOCK_CLIPS.find((each) => clipNamesFor(each, ownNames)[0] === clip.name);
  const name = matchClipName(clip.name, names) ?? (use && clipNamesFor(use, names)[0]);
  return others.find((other) => other.name === name);
}
