import type { Material } from "@babylonjs/core/Materials/material.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { clamp } from "../../../core/scalar";
import { MOST_SWAY_METRES } from "../../../scene-file/fields";
import { SWAY_SHARE_KIND } from "../../models/custom-attributes";

/** Leaves and cloth shiver by this share of their bend, but by no more than so many metres. */
const FLUTTER_SHARE = 0.15;
const MOST_FLUTTER_METRES = 0.025;

/** The heights between which a plant stands. */
export interface Stature {
  foot: number;
  top: number;
}

/** The metres of `"extras": { "sway": ... }` on a glTF material, or 0. */
export function swayOfMaterial(material: Material | null): number {
  const metadata = material?.metadata as { gltf?: { extras?: { sway?: unknown } } } | null;
  const metres = metadata?.gltf?.extras?.sway;
  return typeof metres === "number" ? clamp(metres, 0, MOST_SWAY_METRES) : 0;
}

/**
 * The `sway` attribute: metres of bend and of flutter for each vertex.
 *
 * @param positions The mesh's vertices, upright, in the space of `stature`.
 */
export function swayColumn(
  mesh: AbstractMesh,
  positions: ArrayLike<number>,
  { foot, top }: Stature,
  metres: number,
): Float32Array {
  const count = positions.length / 3;
  const given = mesh.getVerticesData(SWAY_SHARE_KIND);
  const isThin = mesh.material?.backFaceCulling === false;
  const column = new Float32Array(2 * count);
  for (let vertex = 0; vertex < count; vertex++) {
    const height = (positions[3 * vertex + 1] - foot) / (top - foot || 1);
    const share = given?.length === count ? given[vertex] : height ** 2;
    const bend = metres * clamp(share, 0, 1);
    column[2 * vertex] = bend;
    column[2 * vertex + 1] = isThin ? Math.min(bend * FLUTTER_SHARE, MOST_FLUTTER_METRES) : 0;
  }
  return column;
}
