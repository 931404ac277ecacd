/** Characters on their way to or from a worker, which keeps data but not classes. */
import type { Character } from "../../algorithms/character";
import { Skeleton, type JointDefinition, type MorphDefinition } from "../../rig/skeleton";

export type Parcel = Omit<Character, "skeleton"> & {
  skeleton?: { joints: JointDefinition[]; morphs: readonly MorphDefinition[] };
};

export function pack({ skeleton, ...rest }: Character): Parcel {
  return {
    ...rest,
    skeleton: skeleton && { joints: skeleton.definitions(), morphs: skeleton.morphs },
  };
}

export function unpack({ skeleton, ...rest }: Parcel): Character {
  return { ...rest, skeleton: skeleton && new Skeleton(skeleton.joints, skeleton.morphs) };
}
