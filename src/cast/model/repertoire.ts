import { EmberwalkError } from "../../core/error";
import { suggestName } from "../../core/suggest";
import { levelDistance } from "../../core/vector";
import { mapFrames } from "../../rig/bake-clip";
import type { Clip, Motion } from "../../rig/clip";
import { clipNamesFor, isStockClip, matchClipName, type StockClip } from "../../rig/clip-names";
import { asHumanoid, pelvisOf, type Humanoid } from "../../rig/humanoid/humanoid";
import { retargetClip } from "../../rig/humanoid/retarget";
import { closeLoop } from "../../rig/motion/close-loop";
import { cutCycle } from "../../rig/motion/cut-cycle";
import { flightOf, type Flight } from "../../rig/motion/flight";
import { feetRestIn, measureGait, type Gait, type Legs } from "../../rig/motion/gait";
import { pinFeet } from "../../rig/motion/pin-feet";
import { takeOutRootMotion, type RootPath } from "../../rig/motion/root-motion";
import { clipFileOf } from "../../scene-file/sections/figure";
import type { FigureModel } from "./figure-model";
import { findLegs } from "./find-legs";

/** A clip to be played while standing, on the spot. */
export interface Act {
  clip: Clip;
  /** Where the clip would have carried the figure, if anywhere. */
  path?: RootPath;
  /** Whether its feet stay where they are, so that they can be held to the ground. */
  feetRest: boolean;
}

/** Where clips come from that a model does not have itself. Undefined: it failed to load. */
export interface ClipSources {
  stock(): FigureModel | undefined;
  model(path: string): FigureModel | undefined;
  /** A BVH file, normalised. */
  capture(path: string): Motion | undefined;
}

/** A clip on this model, and how it got there. */
interface Found {
  clip: Clip;
  captured: boolean;
}

/** Hips that are lower than this share of their height at rest are sitting or lying. */
const UPRIGHT = 0.7;
/** Hips that end further than this from their start, in leg lengths, have travelled. */
const TRAVELLED = 0.4;
const CAPTURE_FRAME_RATE = 30;

/** Everything that one model can play: its own clips, and any humanoid's if it is one itself. */
export class Repertoire {
  private readonly legs: Legs | undefined;
  private readonly found = new Map<string, Found>();
  private readonly acts = new Map<string, Act>();
  private readonly loops = new Map<Act, Act>();

  constructor(
    readonly model: FigureModel,
    private readonly sources: ClipSources,
  ) {
    this.legs = findLegs(model);
  }

  /** The names of the model's own clips. */
  get names(): string[] {
    return [...this.model.clips.keys()];
  }

  /** Whether it has, or can borrow, a clip for this use. */
  can(use: StockClip): boolean {
    return clipNamesFor(use, this.names).length > 0 || Boolean(this.lender(use));
  }

  /** @param reference As in a scene file. One that cannot be played is an error. */
  act(reference: string): Act {
    const act = this.acts.get(reference) ?? this.toAct(this.find(reference));
    this.acts.set(reference, act);
    return act;
  }

  /** An act made fit to repeat on the spot. */
  looped(act: Act): Act {
    if (!act.path) return act;
    const motion = { skeleton: this.model.skeleton, clip: act.clip };
    const looped = this.loops.get(act) ?? { clip: closeLoop(motion), feetRest: act.feetRest };
    this.loops.set(act, looped);
    return looped;
  }

  /** A clip as a walk or run; undefined where its legs do not stride. */
  gait(reference: string | Clip, kind: "walk" | "run"): Gait | undefined {
    const { humanoid, skeleton } = this.model;
    const { clip, captured } =
      typeof reference === "string" ? this.find(reference) : { clip: reference, captured: false };
    if (!this.legs) return undefined;
    let cycle = humanoid && captured ? cutCycle(humanoid, clip) : undefined;
    if (!cycle && this.travels(clip)) {
      cycle = takeOutRootMotion({ skeleton, clip }, this.hips, { style: "steady" }).clip;
    }
    return measureGait({ skeleton, clip: cycle ?? clip }, this.legs, kind);
  }

  flight(reference: string): Flight {
    const { clip } = this.find(reference);
    return this.model.humanoid ? flightOf(this.model.humanoid, clip) : { clip, isArc: true };
  }

  /** The built-in figure's clip on this model, whatever clips the model has of its own. */
  borrow(use: StockClip): Clip | undefined {
    const lender = this.lender(use);
    return lender && this.retarget(lender, use);
  }

  private get hips(): number {
    const { roles, skeleton } = this.model;
    const feet = this.legs?.soles.map((sole) => sole.ankle) ?? [0];
    return roles.hips ?? skeleton.commonAncestor(feet);
  }

  private lender(use: StockClip): FigureModel | undefined {
    const stock = this.model.humanoid && this.sources.stock();
    return stock?.clips.has(use) ? stock : undefined;
  }

  private find(reference: string): Found {
    const found = this.found.get(reference) ?? this.lookUp(reference);
    this.found.set(reference, found);
    return found;
  }

  private lookUp(reference: string): Found {
    const { model, names, sources } = this;
    const file = clipFileOf(reference);
    const use = reference.toLowerCase();
    const own =
      matchClipName(reference, names) ??
      (isStockClip(use) ? clipNamesFor(use, names)[0] : undefined);
    if (own !== undefined) return { clip: clipOf(model, own), captured: false };

    if (!file) {
      const stock = isStockClip(use) ? sources.stock() : undefined;
      if (stock) return { clip: this.retarget(stock, use), captured: false };
      throw missingClip(model, reference);
    }
    const source = /\.bvh$/i.test(file.path)
      ? sources.capture(file.path)
      : sources.model(file.path);
    if (!source) {
      const message = `"${file.path}" could not be loaded, so the clip is left out.`;
      throw new EmberwalkError({ message, hint: "Mend that file, or choose another clip." });
    }
    if ("clips" in source) return { clip: this.retarget(source, file.clip), captured: false };
    const options = { captured: true, frameRate: CAPTURE_FRAME_RATE };
    const body = humanoidOf(model);
    const clip = retargetClip(asHumanoid(source.skeleton), source.clip, body, options);
    return { clip: pinFeet(body, clip, CAPTURE_FRAME_RATE), captured: true };
  }

  private retarget(source: FigureModel, wanted?: string): Clip {
    const names = [...source.clips.keys()];
    const name = wanted === undefined ? names.at(0) : matchClipName(wanted, names);
    if (name === undefined) throw missingClip(source, wanted ?? "");
    const clip = clipOf(source, name);
    if (source === this.model) return clip;
    return retargetClip(humanoidOf(source), clip, humanoidOf(this.model));
  }

  private toAct({ clip, captured }: Found): Act {
    const { skeleton } = this.model;
    if (!this.legs) return { clip, feetRest: false };
    const feetRest = feetRestIn({ skeleton, clip }, this.legs) && this.isUpright(clip);
    const frameRate = captured ? CAPTURE_FRAME_RATE : undefined;
    if (this.travels(clip) || (captured && !feetRest)) {
      return { ...takeOutRootMotion({ skeleton, clip }, this.hips, { frameRate }), feetRest };
    }
    return { clip: captured ? closeLoop({ skeleton, clip }, { frameRate }) : clip, feetRest };
  }

  private isUpright(clip: Clip): boolean {
    const { skeleton, humanoid } = this.model;
    if (!humanoid) return true;
    const lowest = pelvisOf(humanoid, humanoid.rest)[1] * UPRIGHT;
    const times = [0, clip.duration / 2, clip.duration];
    const heights = mapFrames({ skeleton, clip }, times, (posed) => pelvisOf(humanoid, posed)[1]);
    return heights.every((height) => height > lowest);
  }

  private travels(clip: Clip): boolean {
    const motion = { skeleton: this.model.skeleton, clip };
    const [start, end] = mapFrames(motion, [0, clip.duration], (posed) =>
      posed.position(this.hips),
    );
    return levelDistance(start, end) > (this.legs?.length ?? Infinity) * TRAVELLED;
  }
}

function clipOf(model: FigureModel, name: string): Clip {
  return (model.clips.get(name) as () => Clip)();
}

function humanoidOf({ humanoid, notHumanoid, name }: FigureModel): Humanoid {
  if (humanoid) return humanoid;
  const message = `Only humanoids can share clips. ${notHumanoid?.message}`;
  throw new EmberwalkError({ ...notHumanoid, file: name, message });
}

function missingClip(model: FigureModel, name: string): EmberwalkError {
  return new EmberwalkError({
    message: name ? `${model.name} has no clip "${name}".` : `${model.name} has no clips.`,
    hint: suggestName(name, model.clips.keys()),
  });
}
