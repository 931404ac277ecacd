import { EmberwalkError } from "../core/error";
import type { Vec3 } from "../core/geometry";

/** Guards the API against values that would put the visitor nowhere for good. */
export function checkPlace(verb: string, position: Vec3, heading = 0): void {
  const isPoint = Array.isArray(position) && position.length === 3;
  if (isPoint && [...position, heading].every(Number.isFinite)) return;
  const facing = Number.isFinite(heading) ? "" : ` with the heading ${heading}`;
  throw new EmberwalkError({
    message: `Cannot ${verb} to [${String(position)}]${facing}.`,
    hint: "A position is [x, y, z] in metres, and a heading is a number of degrees.",
  });
}
