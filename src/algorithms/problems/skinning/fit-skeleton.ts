import { boundsOf, type Bounds, type Vec3 } from "../../../core/geometry";
import { addScaled, mix } from "../../../core/vector";
import type { TriangleMesh } from "../../../mesh/triangle-mesh";
import { PosedSkeleton } from "../../../rig/posed-skeleton";
import { NO_JOINT, Skeleton } from "../../../rig/skeleton";
import type { CharacterWith } from "../../character";

/** A skeleton whose height, floor and middle are within this share of the mesh's height fits it. */
const FITS_SHARE = 0.2;

type Fit = "auto" | "always" | "never";

/**
 * A character's skeleton and clips for another mesh, without its morph targets. To fit, they go
 * under one more root, which makes the character as tall as the mesh and stands it in its place.
 */
export function fitSkeleton(
  { skeleton, clips, mesh: own }: CharacterWith<"skeleton">,
  mesh: TriangleMesh,
  fit: Fit,
): Pick<CharacterWith<"skeleton">, "skeleton" | "clips"> {
  const rest = new PosedSkeleton(skeleton);
  const from = boundsOf(
    own?.positions ?? skeleton.names.flatMap((_, joint) => rest.position(joint)),
  );
  const to = boundsOf(mesh.positions);
  const misses = [heightOf(from) - heightOf(to), ...addScaled(footOf(to), footOf(from), -1)];
  const fits = misses.every((miss) => Math.abs(miss) <= FITS_SHARE * heightOf(to));
  const size = heightOf(from) > 0 && heightOf(to) > 0 ? heightOf(to) / heightOf(from) : 1;
  const root = {
    name: "Fit",
    parent: NO_JOINT,
    translation: addScaled(footOf(to), footOf(from), -size),
    scale: [size, size, size] as Vec3,
  };
  const roots = fit === "always" || (fit === "auto" && !fits) ? [root] : [];
  const joints = skeleton
    .definitions()
    .map((each) => ({ ...each, parent: each.parent + roots.length }));
  return {
    skeleton: new Skeleton([...roots, ...joints]),
    clips: clips.map((clip) => ({
      ...clip,
      tracks: clip.tracks
        .filter(({ path }) => path !== "weight")
        .map((track) => ({ ...track, target: track.target + roots.length })),
    })),
  };
}

function heightOf({ min, max }: Bounds): number {
  return max[1] - min[1];
}

function footOf({ min, max }: Bounds): Vec3 {
  const [x, , z] = mix(min, max, 0.5);
  return [x, min[1], z];
}
