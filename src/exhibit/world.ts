/** What tours, hotspots, rules and sound need of the rest of a visit. */
import type { Cast } from "../cast/cast";
import { EmberwalkError, messageOf, type Problem } from "../core/error";
import type { Vec3 } from "../core/geometry";
import type { Site } from "../navigation/site";
import type { EffectHandle } from "../particles/effect-handle";
import type { ParticleManager } from "../particles/manager";
import type { MediaReader } from "../project/media";
import type { Roam } from "../roam/roam";
import type { EffectData } from "../scene-file/sections/effects";
import type { SkyConditions } from "../scene-file/sections/sky";
import type { VisitorText } from "../scene-file/text";

export interface Effects {
  manager: ParticleManager;
  /** Those of the scene file, the tray and the API: not the weather, nor what rules launch. */
  placed: ReadonlyMap<string, { data: EffectData; handle: EffectHandle }>;
  add(data: EffectData): void;
  remove(id: string): void;
  /** The id, or else one like it that no effect has. */
  freeId(wanted: string): string;
}

export interface World {
  roam: Roam;
  site: Site;
  effects: Effects;
  /** Asked each time, since an editor may replace it. */
  cast(): Pick<Cast, "lead" | "play" | "extentOf" | "recall">;
  media: Pick<MediaReader, "read" | "stream">;
  /** A text, or a path, in the visitor's language. */
  localise(text: VisitorText): string;
  reducedMotion(): boolean;
  setSky(conditions: Partial<SkyConditions>): void;
  /** @param reference The path as it stands in the scene file. */
  goToScene(reference: string): void;
  /** @param field Where in the scene file it arose, such as `rules[2].do[0]`. */
  warn(problem: Problem, field: string): void;
}

/** Tells the author of whatever was thrown. The visit goes on. */
export function warnOf(world: Pick<World, "warn">, thrown: unknown, field: string): void {
  const problems: readonly Problem[] =
    thrown instanceof EmberwalkError ? thrown.problems : [{ message: messageOf(thrown) }];
  for (const problem of problems) world.warn(problem, field);
}

export function feetOf({ roam }: Pick<World, "roam">): Vec3 {
  return roam.walker.current.position;
}
