import { INFLUENCES, Skin } from "../../rig/skin";
import type { FigureModel } from "./figure-model";
import type { Part } from "./read-parts";

/** Some of a model's bindings, with the parts that need no others. */
export interface Palette {
  skin: Skin;
  parts: readonly Part[];
}

/** So many indices are a whole number of triangles, of lines and of points. */
const INDICES_IN_A_RUN = 6;

/** Shares a model's triangles out among as few palettes as it takes for none to pass `most` bindings. */
export function palettesOf(model: FigureModel, most: number): Palette[] {
  const { skeleton, skin } = model;
  if (skin.bindings.length <= most) return [model];
  const palettes: Palette[] = [];
  for (let left = model.parts; left.length > 0;) {
    const places = new Map<number, number>();
    const shares = left.map((part) => takeWhatFits(part, places, most));
    const bindings = [...places.keys()].map((binding) => skin.bindings[binding]);
    const parts = shares.map(({ taken }) => renumbered(taken, places)).filter(hasIndices);
    palettes.push({ skin: new Skin(skeleton, bindings), parts });
    left = shares.map(({ rest }) => rest).filter(hasIndices);
  }
  return palettes;
}

/** @param places The place of each binding in the palette so far. What is taken adds to it. */
function takeWhatFits(
  part: Part,
  places: Map<number, number>,
  most: number,
): { taken: Part; rest: Part } {
  const taken: number[] = [];
  const rest: number[] = [];
  for (let first = 0; first < part.indices.length; first += INDICES_IN_A_RUN) {
    const run = [...part.indices.subarray(first, first + INDICES_IN_A_RUN)];
    const needed = run.flatMap((vertex) => bindingsOf(part, vertex));
    const added = new Set(needed.filter((binding) => !places.has(binding)));
    const fits = places.size + added.size <= most;
    if (fits) for (const binding of added) places.set(binding, places.size);
    (fits ? taken : rest).push(...run);
  }
  return {
    taken: { ...part, indices: Uint32Array.from(taken) },
    rest: { ...part, indices: Uint32Array.from(rest) },
  };
}

function bindingsOf({ columns }: Part, vertex: number): number[] {
  const first = vertex * INFLUENCES;
  const bindings = [...columns.matricesIndices.subarray(first, first + INFLUENCES)];
  return bindings.filter((_, place) => columns.matricesWeights[first + place] > 0);
}

/** Vertices that the part no longer draws stay, so that its morph targets still fit. */
function renumbered(part: Part, places: ReadonlyMap<number, number>): Part {
  const matricesIndices = part.columns.matricesIndices.map((binding) => places.get(binding) ?? 0);
  return { ...part, columns: { ...part.columns, matricesIndices } };
}

function hasIndices({ indices }: Part): boolean {
  return indices.length > 0;
}
