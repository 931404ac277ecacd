import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { EmberwalkError } from "../../core/error";
import type { Motion } from "../../rig/clip";
import { normaliseMotion } from "../../rig/motion/normalise";
import { readBvh } from "../../rig/motion/read-bvh";
import type { FigureData } from "../../scene-file/sections/figure";
import { readFigureModel, type FigureModel, type Warn } from "./figure-model";
import { chooseMoves, type Moves } from "./moves";
import { Repertoire, type ClipSources } from "./repertoire";

/** The files that a cast is made from. They stay their owner's, to dispose. */
export interface CastAssets {
  /** The built-in figure: the default model, and the lender of clips. */
  figure?: AssetContainer;
  /** By the path as it stands in the scene. Whoever needs a missing one is left out. */
  models: ReadonlyMap<string, AssetContainer>;
  /** The text of each BVH file, by the path as it stands in the scene. Default: none. */
  motions?: ReadonlyMap<string, string>;
  /** One that an earlier cast used, which spares preparing its models again. Default: a new one. */
  wardrobe?: Wardrobe;
}

/** A model with the clips that one entry of the scene plays on it. */
export interface Outfit {
  model: FigureModel;
  repertoire: Repertoire;
  moves: Moves;
}

const BUILT_IN = "The built-in figure";

/** Prepares each model, motion and set of moves once, however many figures share it. */
export class Wardrobe {
  private readonly repertoires = new Map<string, Repertoire>();
  private readonly outfits = new Map<string, Outfit>();
  private readonly captures = new Map<string, Motion>();
  private readonly sources: ClipSources = {
    stock: () => this.repertoireOf({}, () => {})?.model,
    model: (model) => this.repertoireOf({ model }, () => {})?.model,
    capture: (path) => this.captureOf(path),
  };

  constructor(private readonly assets: CastAssets) {}

  /** Undefined where the model is not among the assets. */
  outfitFor(entry: FigureData, warn: Warn): Outfit | undefined {
    const repertoire = this.repertoireOf(entry, warn);
    if (!repertoire) return undefined;
    const key = JSON.stringify([entry.model, entry.roles, entry.hide, entry.clips]);
    const outfit = this.outfits.get(key) ?? {
      model: repertoire.model,
      repertoire,
      moves: chooseMoves(repertoire, entry.clips, warn),
    };
    this.outfits.set(key, outfit);
    return outfit;
  }

  private repertoireOf(entry: Omit<FigureData, "clips">, warn: Warn): Repertoire | undefined {
    const { model: path, roles, hide } = entry;
    const container = path === undefined ? this.assets.figure : this.assets.models.get(path);
    if (!container) return undefined;
    const key = JSON.stringify([path, roles, hide]);
    const repertoire =
      this.repertoires.get(key) ??
      new Repertoire(readFigureModel(path ?? BUILT_IN, container, entry, warn), this.sources);
    this.repertoires.set(key, repertoire);
    return repertoire;
  }

  private captureOf(path: string): Motion | undefined {
    const text = this.assets.motions?.get(path);
    if (text === undefined) return undefined;
    try {
      const motion = this.captures.get(path) ?? normaliseMotion(readBvh(text, path));
      this.captures.set(path, motion);
      return motion;
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      throw new EmberwalkError(error.problems.map((problem) => ({ ...problem, file: path })));
    }
  }
}
