import { isSameData } from "../../core/same-data";
import { BUILT_IN_EFFECTS } from "../../particles/effects";
import { valueAt } from "../../scene-file/field-path";
import type { SceneData } from "../../scene-file/schema";
import type { EffectData } from "../../scene-file/sections/effects";
import type { SceneEffects } from "../parts/effects";

/**
 * Brings a visit's effects into line with the scene that its project now has. One that was only
 * moved, resized or recoloured keeps its particles.
 */
export function followEffects(effects: SceneEffects, before: SceneData, scene: SceneData): void {
  const redefined = redefine(effects, before, scene);
  // A built-in effect feeds none of the scene's own, unless one of those has taken a built-in name.
  const isAllStale = redefined.some((name) => Object.hasOwn(BUILT_IN_EFFECTS, name));
  const isStale = ({ effect }: EffectData): boolean =>
    isAllStale || (redefined.length > 0 && Object.hasOwn(scene.effectDefinitions, effect));
  const wanted = new Map(scene.effects.map((data) => [data.id, data]));
  for (const [id, placed] of [...effects.placed]) {
    const data = wanted.get(id);
    if (!data || isStale(data) || !isSameKind(placed.data, data)) {
      effects.remove(id);
      continue;
    }
    if (!isSameData(placed.data, data)) {
      const { position, size, intensity, color, heading, importance } = data;
      if (!data.attach) placed.handle.move(position, { teleport: true });
      placed.handle.set({ size, intensity, color, heading, importance });
    }
    Object.assign(placed, { data, title: data.title ?? id });
  }
  effects.reset();
}

/** Returns the names whose definitions have changed. */
function redefine(effects: SceneEffects, before: SceneData, scene: SceneData): string[] {
  const [old, now] = [before.effectDefinitions, scene.effectDefinitions];
  const names = Object.keys({ ...old, ...now }).filter(
    (name) => !isSameData(valueAt(old, [name]), valueAt(now, [name])),
  );
  const definitions = new Map(Object.entries({ ...BUILT_IN_EFFECTS, ...now }));
  for (const name of names) {
    const definition = definitions.get(name);
    if (definition) effects.manager.define(name, definition);
  }
  return names;
}

function isSameKind(first: EffectData, second: EffectData): boolean {
  const kindOf = ({ effect, style, attach, sound }: EffectData): unknown => [
    effect,
    style,
    attach,
    sound,
  ];
  return first === second || isSameData(kindOf(first), kindOf(second));
}
