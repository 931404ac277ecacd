import type { Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import {
  addScaled,
  distance,
  dot,
  mix,
  scale,
  subtract,
  unit,
  type Vector,
} from "../../core/vector";
import { measureBulk } from "../bulk";
import { vertexNormals } from "../normals";
import { stage, type Progress } from "../progress";
import { Cholesky } from "../sparse/cholesky";
import { laplacianOf } from "../surface/laplacian";
import type { Surface } from "../surface/surface";
import { piecesOf } from "../surface/topology";
import { vectorAt } from "../triangle-mesh";
import { sizeOf } from "../weld";
import type { FaceTree } from "../surface/face-tree";

/** A line within a mesh that one joint moves. A joint may have several. */
export interface Bone {
  joint: number;
  start: Vector;
  end: Vector;
}

/** Takes how much one joint moves each of the mesh's vertices. */
export type TakeWeights = (joint: number, weights: Float64Array) => void;

/** No bone counts as nearer than this share of the mesh's size. */
const NEAREST_SHARE = 1e-4;
/** Bones whose distances differ by less than this share are equally near. */
const TIE_SHARE = 1e-4;
/** How many of its nearest bones a vertex looks for. */
const MOST_SOUGHT = 6;
/** The heat that a hidden bone gives, which tells only in a piece that sees none. */
const HIDDEN_HEAT = 1e-3;
/** A line of sight starts this share of the way to its bone, clear of the vertex's own faces. */
const CLEARANCE = 1e-3;
/** Weights by distance alone fall with this power of it. */
const FALLOFF_POWER = 6;

/**
 * Each joint's bones heat the vertices that see them nearest from within, the heat spreads over the surface,
 * and the temperature at rest is the weight (Baran and Popović, "Automatic Rigging and Animation of
 * 3D Characters", 2007). Weights sum to 1. Costs one sparse factorisation, and a solve for each joint.
 *
 * @param sharpness How firmly a vertex holds to its nearest bone. The paper's is 1.
 */
export function heatWeights(
  surface: Surface,
  tree: FaceTree,
  bones: readonly Bone[],
  { sharpness, take, progress }: { sharpness: number; take: TakeWeights; progress?: Progress },
): void {
  const { matrix, masses } = laplacianOf(surface);
  const pieces = piecesOf(surface);
  const normals = vertexNormals(surface.mesh, surface.welded);
  const facing = isInsideOut(surface) ? -1 : 1;
  const size = sizeOf(surface.mesh);
  const sources = new Map(bones.map(({ joint }) => [joint, new Map<number, number>()]));
  const looking = stage(progress, 0, 0.5);
  const diagonal = matrix.diagonal.map((spreading, vertex) => {
    if (surface.welded[vertex] !== vertex) return 1;
    looking(vertex / surface.vertexCount);
    const at = vectorAt(surface.positions, vertex);
    // Only its own piece hides a bone from a vertex, so that a coat follows the body within it.
    const isOwn = (face: number): boolean => pieces[surface.corners[3 * face]] === pieces[vertex];
    const sights = sightsFrom(at, bones);
    const outwards = scale(vectorAt(normals, vertex), facing);
    const isSeen = ({ point }: { point: Vec3 }): boolean => {
      // A line to a bone within the piece meets the piece too, but only beyond the bone.
      const start = mix(at, point, CLEARANCE);
      const end = addScaled(start, unit(subtract(point, at)), size);
      const hit = size * tree.firstHit(start, end, isOwn).along;
      return hit >= distance(start, point) && hit < Infinity;
    };
    const seen = sights
      .filter(({ point }) => dot(subtract(point, at), outwards) <= 0)
      .slice(0, MOST_SOUGHT)
      .find(isSeen);
    const { away } = seen ?? sights[0];
    const tied = sights.filter((sight) => Math.abs(sight.away - away) <= TIE_SHARE * away);
    const joints = new Set(tied.map(({ joint }) => joint));
    const rate = (sharpness * (seen ? 1 : HIDDEN_HEAT)) / Math.max(away, NEAREST_SHARE * size) ** 2;
    const heat = masses[vertex] > 0 ? masses[vertex] * rate : 1;
    for (const joint of joints) sources.get(joint)?.set(vertex, heat / joints.size);
    return spreading + heat;
  });

  const solver = new Cholesky({ ...matrix, diagonal }, stage(progress, 0.5, 0.8));
  [...sources].forEach(([joint, heats], index) => {
    stage(progress, 0.8, 1)(index / sources.size);
    const target = new Float64Array(surface.vertexCount);
    for (const [vertex, heat] of heats) target[vertex] = heat;
    if (heats.size > 0) take(joint, surface.unweld(solver.solve(target)));
  });
}

/** Weights that fall with the distance from each joint's bones, through the air or not. */
export function distanceWeights(surface: Surface, bones: readonly Bone[], take: TakeWeights): void {
  const size = sizeOf(surface.mesh);
  for (const joint of new Set(bones.map((bone) => bone.joint))) {
    const own = bones.filter((bone) => bone.joint === joint);
    const weights = Float64Array.from(surface.welded, (point) => {
      const [{ away }] = sightsFrom(vectorAt(surface.positions, point), own);
      return Math.max(away / size, NEAREST_SHARE) ** -FALLOFF_POWER;
    });
    take(joint, weights);
  }
}

/** Whether the volume that the faces enclose comes out below 0. */
function isInsideOut(surface: Surface): boolean {
  const { centre } = measureBulk(surface.mesh);
  const volume = surface.triangles.reduce((sum, _, face) => {
    const corner = vectorAt(surface.positions, surface.corners[3 * face]);
    return sum + dot(subtract(corner, centre), surface.areaNormal(face));
  }, 0);
  return volume < 0;
}

/** The nearest point of each bone, the nearest bone first. */
function sightsFrom(
  at: Vector,
  bones: readonly Bone[],
): { joint: number; point: Vec3; away: number }[] {
  const sights = bones.map(({ joint, start, end }) => {
    const way = subtract(end, start);
    const point = mix(
      start,
      end,
      clamp(dot(subtract(at, start), way) / (dot(way, way) || 1), 0, 1),
    );
    return { joint, point, away: distance(at, point) };
  });
  return sights.sort((a, b) => a.away - b.away);
}
