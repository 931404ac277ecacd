import { NO_JOINT, Skeleton, type JointDefinition } from "../../../rig/skeleton";
import { jointMatrices } from "../../deform";
import { decomposeMatrix, invertMatrix, multiplyMatrices, type Matrix } from "../../matrix";

/** Where two skeletons join, and which of their joints stay. Both lists have parents first. */
export interface Junction {
  /** The body's joint that carries the part. */
  socket: number;
  bodyJoints: readonly number[];
  /** The first holds the others. */
  partJoints: readonly number[];
}

export interface Graft {
  skeleton: Skeleton;
  /** The new number of each joint of the body and of the part, or NO_JOINT. */
  fromBody: number[];
  fromPart: number[];
  /** The new numbers of the socket, and of the part's first joint, which hangs from it. */
  socket: number;
  mount: number;
}

/**
 * Hangs a part's joints from a body's. The first takes up the whole placement, so the others keep
 * their own transforms, and their tracks play as they are. The body's morph targets come first.
 *
 * @param placement From the part's space to the body's.
 */
export function graftSkeleton(
  body: Skeleton,
  part: Skeleton,
  { socket, bodyJoints, partJoints }: Junction,
  placement: Matrix,
): Graft {
  const numbersIn = (skeleton: Skeleton, kept: readonly number[], first: number): number[] =>
    skeleton.names.map((_, joint) =>
      kept.includes(joint) ? first + kept.indexOf(joint) : NO_JOINT,
    );
  const fromBody = numbersIn(body, bodyJoints, 0);
  const fromPart = numbersIn(part, partJoints, bodyJoints.length);
  const renumber = (skeleton: Skeleton, numbers: number[]): JointDefinition[] =>
    skeleton
      .definitions()
      .filter((_, joint) => numbers[joint] !== NO_JOINT)
      .map((joint) => ({ ...joint, parent: numbers[joint.parent] ?? NO_JOINT }));

  const [root, ...others] = renumber(part, fromPart);
  const placed = multiplyMatrices(placement, jointMatrices(part)[partJoints[0]]);
  const local = multiplyMatrices(invertMatrix(jointMatrices(body)[socket]), placed);
  // Under its own name, a second head could be taken for the body's.
  const mount = { name: `${root.name} mount`, parent: fromBody[socket], ...decomposeMatrix(local) };
  const joints = renumber(body, fromBody);
  for (const joint of [mount, ...others]) {
    joints.push({ ...joint, name: unusedName(joint.name, joints) });
  }
  const skeleton = new Skeleton(joints, [...body.morphs, ...part.morphs]);
  return { skeleton, fromBody, fromPart, socket: fromBody[socket], mount: bodyJoints.length };
}

/** The name, with a number after it if something in the list has it already. */
export function unusedName(name: string, named: readonly { name: string }[]): string {
  const isTaken = (candidate: string): boolean => named.some((each) => each.name === candidate);
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}
