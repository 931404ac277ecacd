import { capRims } from "../../../mesh/edit/cap";
import { rimsOf } from "../../../mesh/edit/rims";
import { surfaceOf } from "../../../mesh/surface/surface";
import { sizeOf } from "../../../mesh/weld";
import { applyEdit, type Meshed } from "./apply-edit";

/** A hole is small up to this width, as a share of the mesh's size. */
export const SMALL_HOLE = 0.1;

/** Caps the openings that are no wider than a share of the mesh's size, and counts them. */
export function closeHoles(character: Meshed, widest: number): { closed: Meshed; holes: number } {
  const { mesh } = character;
  const limit = (widest * sizeOf(mesh)) / 2;
  const rims = rimsOf(surfaceOf(mesh)).filter(({ radius }) => radius <= limit);
  return { closed: applyEdit(character, capRims(mesh, rims)), holes: rims.length };
}
