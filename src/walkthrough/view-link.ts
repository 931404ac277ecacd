/** A view as the fragment of an address, such as `#at=1.5,0,24&look=90,-5&camera=pond&sky=night,rain`. */
import type { Vec3 } from "../core/geometry";
import { clamp } from "../core/scalar";
import { vec3 } from "../scene-file/fields";
import { skyConditions, type SkyConditions } from "../scene-file/sections/sky";

export interface LinkedView {
  position: Vec3;
  /** Degrees. */
  heading: number;
  pitch: number;
  camera?: string;
  sky?: SkyConditions;
}

export function writeViewLink({ position, heading, pitch, camera, sky }: LinkedView): string {
  const list = (numbers: number[], digits: number): string =>
    numbers.map((each) => Number(each.toFixed(digits))).join(",");
  const parts = [`at=${list(position, 2)}`, `look=${list([heading, pitch], 1)}`];
  if (camera !== undefined) parts.push(new URLSearchParams({ camera }).toString());
  if (sky) parts.push(`sky=${sky.time},${sky.weather}`);
  return `#${parts.join("&")}`;
}

/** Undefined for a fragment with no sound position. Other parts that make no sense are left out. */
export function readViewLink(fragment: string): LinkedView | undefined {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  const list = (name: string): string[] => parts.get(name)?.split(",") ?? [];
  const position = vec3.safeParse(list("at").map(parseFloat)).data;
  if (!position) return undefined;
  const [heading = 0, pitch = 0] = list("look").map((each) => finiteOrZero(parseFloat(each)));
  const [time, weather] = list("sky");
  const sky = parts.has("sky") ? skyConditions.safeParse({ time, weather }).data : undefined;
  const camera = parts.get("camera") ?? undefined;
  return { position, heading: heading % 360, pitch: clamp(pitch, -90, 90), camera, sky };
}

function finiteOrZero(value: number): number {
  return Number.isFinite(value) ? value : 0;
}
