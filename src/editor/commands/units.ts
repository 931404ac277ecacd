import type { Vec3 } from "../../core/geometry";
import { scale } from "../../core/vector";
import type { EnvironmentData } from "../../scene-file/sections/environment";
import { withValue } from "../document/json-edit";
import { mapPoints } from "../document/points";
import type { Command } from "../document/scene-document";

export type Units = Pick<EnvironmentData, "scale" | "up">;

/** Changes the model's units or up axis. All that has been placed stays on its spot of the model. */
export function changeUnits(from: Units, change: Partial<Units>): Command {
  const to = { ...from, ...change };
  const turn = ([x, y, z]: Vec3): Vec3 => {
    if (to.up === from.up) return [x, y, z];
    return to.up === "z" ? [x, z, -y] : [x, -z, y];
  };
  const edit = (data: unknown): unknown => {
    let next = mapPoints(data, [], (point) => scale(turn(point), to.scale / from.scale));
    for (const [key, value] of Object.entries(change)) {
      next = withValue(next, ["environment", key], value);
    }
    return next;
  };
  return { label: "Change the model's units", edit };
}
