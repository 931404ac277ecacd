import { RADIANS_PER_DEGREE, type Vec3 } from "../../../core/geometry";
import { add, ORIGIN, subtract, type Vector } from "../../../core/vector";
import { capRims } from "../../../mesh/edit/cap";
import { approach } from "../../../mesh/edit/pair-rims";
import { measureRim, type Rim, type RimEdge } from "../../../mesh/edit/rims";
import { smoothSeam } from "../../../mesh/edit/smooth-seam";
import { domeRim, stitchRims } from "../../../mesh/edit/stitch";
import { countUp } from "../../../mesh/packed";
import { triangleCount, vectorAt, vertexCount } from "../../../mesh/triangle-mesh";
import { weldVertices } from "../../../mesh/weld";
import { aboutAxis, multiply, type Rotation } from "../../../rig/rotation";
import { blendVectors } from "../../deform";
import { composeMatrix, type Matrix } from "../../matrix";
import type { Job, Result } from "../../method";
import { applyEdit, finishEdit, type Meshed } from "../editing/apply-edit";
import { closeHoles, SMALL_HOLE } from "../editing/close-holes";
import type { Piece } from "../editing/pieces";
import type { Junction } from "./graft-skeleton";
import { mergeCharacters } from "./merge-characters";

/** How far from the seam smoothing reaches, in radii of the narrower rim. */
const SMOOTHING_REACH = 0.4;

/** What the user may change of a fusion. */
interface Adjustments {
  scale: number;
  turn: number;
  offset: Vec3;
  gap: number;
  smooth: number;
  closeHoles: boolean;
}

/** How a part suits a body. The first rim of each is joined, and any others are closed. */
export interface Plan extends Junction {
  body: Piece;
  part: Piece;
  rotation: Rotation;
  size: number;
  /** The unit direction in which the part stands out from the body. */
  axis: Vector;
  /** A point of each, which meet if either has no rim. */
  bodyAnchor: Vector;
  partAnchor: Vector;
}

/** Places the part, merges the two characters, and closes the mesh between them. */
export function joinByPlan(plan: Plan, adjustments: Adjustments, job: Job): Result {
  const { body, part } = plan;
  for (const { flaw } of [body, part]) if (flaw) job.warn(flaw);
  const placement = placePart(plan, adjustments);
  let fused = mergeCharacters(body.character, part.character, plan, placement);
  job.progress(0.6);

  const partRims = part.rims.map((rim) => shiftRim(rim, body.character, fused));
  const chief = [...body.rims.slice(0, 1), ...partRims.slice(0, 1)];
  const stitched = chief.length === 2;
  if (chief.length > 0) fused = closeSeam(fused, chief, adjustments.smooth);
  if (!stitched) {
    const rimless = body.rims.length > 0 ? "part" : "body";
    job.warn(`The ${rimless} comes apart there with no opening, so the two are not stitched.`);
  }
  job.progress(0.8);
  for (const rims of [body.rims, partRims]) {
    if (rims.length > 1) fused = applyEdit(fused, capRims(fused.mesh, rims.slice(1)));
  }
  if (adjustments.closeHoles) fused = closeHoles(fused, SMALL_HOLE).closed;
  return finishEdit(fused, { stitched, scale: plan.size * adjustments.scale });
}

function placePart(plan: Plan, { scale, turn, offset, gap }: Adjustments): Matrix {
  const rotation = multiply(aboutAxis(plan.axis, turn * RADIANS_PER_DEGREE), plan.rotation);
  const size = plan.size * scale;
  const at = (position: Vector): Matrix => composeMatrix(position, rotation, [size, size, size]);
  const turned = (point: Vector): Vec3 =>
    vectorAt(blendVectors(Float64Array.from(point), [at(ORIGIN)]), 0);

  const [first, second] = [plan.body.rims.at(0), plan.part.rims.at(0)];
  if (!first || !second) return at(add(subtract(plan.bodyAnchor, turned(plan.partAnchor)), offset));
  const facing = measureRim(second.edges, second.points.map(turned));
  const meanRadius = (first.radius + facing.radius) / 2;
  return at(add(approach(first, facing, gap * meanRadius), offset));
}

/** One of the part's rims, where it lies once the part's mesh follows the body's. */
function shiftRim({ edges }: Rim, body: Meshed, fused: Meshed): Rim {
  const [vertices, triangles] = [vertexCount(body.mesh), triangleCount(body.mesh)];
  const shifted = edges.map(({ from, to, triangle }): RimEdge => {
    return { from: from + vertices, to: to + vertices, triangle: triangle + triangles };
  });
  const points = shifted.map(({ from }) => vectorAt(fused.mesh.positions, from));
  return measureRim(shifted, points);
}

/** Stitches two rims, or rounds off one that has no partner. */
function closeSeam(fused: Meshed, rims: Rim[], passes: number): Meshed {
  const { mesh, origins } =
    rims.length === 2 ? stitchRims(fused.mesh, rims[0], rims[1]) : domeRim(fused.mesh, rims[0]);
  const welded = weldVertices(mesh);
  const onRims = rims.flatMap(({ edges }) => edges.map(({ from }) => from));
  const seam = [...onRims, ...countUp(vertexCount(mesh)).subarray(vertexCount(fused.mesh))];
  const reach = SMOOTHING_REACH * Math.min(...rims.map(({ radius }) => radius));
  // All copies of a point of the seam must move as one, or it would open.
  const points = new Set(seam.map((vertex) => welded[vertex]));
  return applyEdit(fused, {
    mesh: smoothSeam(mesh, seam, { reach, passes }),
    origins: origins.map((own, vertex) =>
      points.has(welded[vertex]) ? origins[welded[vertex]] : own,
    ),
  });
}
