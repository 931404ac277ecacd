import { RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import { distance } from "../../core/vector";
import type { EffectHandle } from "../../particles/effect-handle";
import type { RuleData, ZoneData } from "../../scene-file/sections/rules";
import { feetOf, type World } from "../world";
import type { RuleEvent } from "./events";

/** Feet this many metres below a zone's floor are still in it, since floors are seldom level. */
const FLOOR_SLACK = 0.5;
/** Whatever is inside has left only once it is this many metres out, so an edge cannot chatter. */
const LEAVING_MARGIN = 0.15;

export function isInZone(zone: ZoneData, [x, y, z]: Vec3, margin = 0): boolean {
  const { position, size, heading, shape } = zone;
  const rise = y - position[1];
  if (rise < -FLOOR_SLACK - margin || rise > size[1] + margin) return false;
  const sine = Math.sin(heading * RADIANS_PER_DEGREE);
  const cosine = Math.cos(heading * RADIANS_PER_DEGREE);
  const east = x - position[0];
  const south = z - position[2];
  const across = Math.abs(east * cosine - south * sine) / (size[0] / 2 + margin);
  const along = Math.abs(east * sine + south * cosine) / (size[2] / 2 + margin);
  return (shape === "box" ? Math.max(across, along) : Math.hypot(across, along)) <= 1;
}

/** Tells of the visitor and of effects as they cross into the zones that rules wait on. */
export class ZoneWatch {
  private readonly forVisitor: { zone: ZoneData; isInside: boolean }[];
  private readonly forEffects: ZoneData[];
  /** Where each effect last was, and the zones that it was in. */
  private readonly effects = new WeakMap<EffectHandle, { position: Vec3; zones: ZoneData[] }>();

  constructor(
    zones: readonly ZoneData[],
    rules: readonly RuleData[],
    private readonly world: Pick<World, "roam" | "effects">,
    private readonly raise: (event: RuleEvent) => void,
  ) {
    const watchedBy = (...types: string[]): ZoneData[] => {
      const triggers = rules.map(({ when }) => when).filter(({ type }) => types.includes(type));
      const ids = new Set(triggers.map((trigger) => "zone" in trigger && trigger.zone));
      return zones.filter(({ id }) => ids.has(id));
    };
    const walked = watchedBy("enter-zone", "leave-zone");
    this.forVisitor = walked.map((zone) => ({ zone, isInside: false }));
    this.forEffects = watchedBy("effect-enters-zone");
  }

  /** A visitor who starts in a zone enters it. An effect that starts in one does not. */
  reset(): void {
    for (const watched of this.forVisitor) watched.isInside = false;
    this.surveyEffects(() => undefined);
  }

  surveyVisitor(raise = this.raise): void {
    for (const watched of this.forVisitor) {
      const { zone, isInside } = watched;
      if (isInZone(zone, feetOf(this.world), isInside ? LEAVING_MARGIN : 0) === isInside) continue;
      watched.isInside = !isInside;
      raise({ type: isInside ? "leave-zone" : "enter-zone", zone: zone.id });
    }
  }

  /** Only those that have moved, or are new, are tested against the zones. */
  surveyEffects(raise = this.raise): void {
    if (this.forEffects.length === 0) return;
    for (const [effect, { handle }] of this.world.effects.placed) {
      const { position } = handle;
      const before = this.effects.get(handle);
      if (before && distance(before.position, position) === 0) continue;
      const zones = this.forEffects.filter((zone) =>
        isInZone(zone, position, before?.zones.includes(zone) ? LEAVING_MARGIN : 0),
      );
      this.effects.set(handle, { position, zones });
      const entered = zones.filter((zone) => !before?.zones.includes(zone));
      for (const { id } of entered) raise({ type: "effect-enters-zone", zone: id, effect });
    }
  }
}
