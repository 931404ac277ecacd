/** The designer's changes to a scene's data. Each returns new data, and leaves its argument alone. */
import type { EffectInput, LayerInput } from "../../particles/definition/schema";
import { follow, isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";
import { freeName } from "../../ui/free-name";
import { referencesTo, takenNames } from "../commands/rename";
import { itemsAt, withValue } from "../document/json-edit";

export const DEFINITIONS = "effectDefinitions";

/** What "Blank" and "Add layer" start from: something that can be seen at once. */
export const FRESH_LAYER: LayerInput = {
  name: "sparks",
  life: { mean: 1.6, variance: 0.4 },
  emitter: { shape: "disc", radius: 0.1 },
  emission: { rate: 120 },
  launch: { speed: { mean: 1.4, variance: 0.5 }, spread: 22 },
  forces: { drag: 0.4 },
  look: {
    sprite: "glow",
    size: { mean: 0.11, variance: 0.05 },
    color: [
      [0, "#ffe9b8"],
      [0.4, "#ff9d42"],
      [1, "#d63c6a"],
    ],
    opacity: [
      [0, 0],
      [0.1, 1],
      [0.6, 0.8],
      [1, 0],
    ],
    brightness: 4,
  },
};

export const BLANK_EFFECT: EffectInput = { layers: [FRESH_LAYER] };

const COPIED_DIGITS = 4;

/** A built-in effect as plain data that shares nothing, with its worked-out numbers cut short. */
export function editableCopy(effect: EffectInput): unknown {
  const shorten = (_key: string, value: unknown): unknown =>
    typeof value === "number" && !Number.isInteger(value)
      ? Number(value.toPrecision(COPIED_DIGITS))
      : value;
  return JSON.parse(JSON.stringify(effect, shorten));
}

/** The names of the scene's own effects. */
export function ownEffects(data: unknown): string[] {
  const defined = valueAt(data, [DEFINITIONS]);
  return isRecord(defined) ? Object.keys(defined) : [];
}

/** A name that neither a built-in effect nor one of the scene's has. */
export function freeEffectName(data: unknown, wanted: string, alsoTaken: string[] = []): string {
  return freeName(wanted, [...takenNames(data, [DEFINITIONS]), ...alsoTaken]);
}

/** Where a style's layers are. The effect's first style is written in the effect itself. */
export function stylePath(data: unknown, effect: string, style: string | undefined): FieldPath {
  const other = [DEFINITIONS, effect, "styles", style ?? ""];
  return valueAt(data, other) ? other : [DEFINITIONS, effect];
}

/** The values at a route, in each style of each of the scene's effects. */
export function inEveryStyle(data: unknown, route: string): ReturnType<typeof follow> {
  return ["*", "*.styles.*"].flatMap((style) => follow(data, `${DEFINITIONS}.${style}.${route}`));
}

/** Takes the effect away, with its placements. */
export function removeEffect(data: unknown, effect: string): unknown {
  const placed = itemsAt(data, ["effects"]);
  const others = placed.filter((each) => valueAt(each, ["effect"]) !== effect);
  const cleared = others.length < placed.length ? withValue(data, ["effects"], others) : data;
  return withValue(cleared, [DEFINITIONS, effect], undefined);
}

/** @param to Undefined takes the style away; what was placed in it falls back on the first. */
export function renameStyle(data: unknown, effect: string, from: string, to?: string): unknown {
  const uses = referencesTo(data, [DEFINITIONS, effect])
    .map((path) => [...path.slice(0, -1), "style"])
    .filter((path) => valueAt(data, path) === from);
  const renamed = setAll(data, uses, to);
  const styles = [DEFINITIONS, effect, "styles"];
  if (!valueAt(data, [...styles, from]))
    return withValue(renamed, [DEFINITIONS, effect, "style"], to);
  return to
    ? renameKey(renamed, styles, from, to)
    : withValue(renamed, [...styles, from], undefined);
}

export function layerNames(data: unknown, style: FieldPath): string[] {
  return itemsAt(data, [...style, "layers"]).map((layer) => String(valueAt(layer, ["name"])));
}

export function insertLayer(data: unknown, style: FieldPath, layer: unknown, at: number): unknown {
  const name = freeName(String(valueAt(layer, ["name"])), layerNames(data, style));
  const layers = itemsAt(data, [...style, "layers"]);
  return withValue(
    data,
    [...style, "layers"],
    layers.toSpliced(at, 0, withValue(layer, ["name"], name)),
  );
}

export function moveLayer(data: unknown, style: FieldPath, from: number, to: number): unknown {
  const layers = itemsAt(data, [...style, "layers"]);
  return withValue(
    data,
    [...style, "layers"],
    layers.toSpliced(from, 1).toSpliced(to, 0, layers[from]),
  );
}

/** The events that feed it follow. */
export function renameLayer(data: unknown, style: FieldPath, index: number, to: string): unknown {
  const feeds = eventsFeeding(data, style, index).map((event) => [...event, "layer"]);
  return setAll(data, [[...style, "layers", index, "name"], ...feeds], to);
}

/** The events that did nothing but feed it go too. */
export function removeLayer(data: unknown, style: FieldPath, index: number): unknown {
  const idle = eventsFeeding(data, style, index).map((event) =>
    valueAt(data, [...event, "signal"]) ? [...event, "layer"] : event,
  );
  return setAll(data, [...idle.toReversed(), [...style, "layers", index]], undefined);
}

/** The events, of the same style, whose children are born in a layer. */
export function eventsFeeding(data: unknown, style: FieldPath, index: number): FieldPath[] {
  const name = layerNames(data, style)[index];
  return follow(valueAt(data, style), "layers.*.events.*")
    .filter(({ value }) => valueAt(value, ["layer"]) === name && !valueAt(value, ["effect"]))
    .map(({ path }) => [...style, ...path]);
}

export function setAll(data: unknown, paths: FieldPath[], value: unknown): unknown {
  return paths.reduce((changed, path) => withValue(changed, path, value), data);
}

function renameKey(data: unknown, owner: FieldPath, from: string, to: string): unknown {
  const entries = Object.entries(valueAt(data, owner) ?? {});
  const renamed = entries.map(([key, value]): [string, unknown] => [
    key === from ? to : key,
    value,
  ]);
  return withValue(data, owner, Object.fromEntries(renamed));
}
