import { EmberwalkError } from "../../core/error";
import { clipNamesFor } from "../../rig/clip-names";
import type { Flight } from "../../rig/motion/flight";
import type { Gait } from "../../rig/motion/gait";
import type { FigureData } from "../../scene-file/sections/figure";
import type { Warn } from "./figure-model";
import type { Act, Repertoire } from "./repertoire";

/** The clips that a figure gets about with. Only a figure that is no humanoid may lack some. */
export interface Moves {
  idle?: Act;
  walk?: Gait;
  run?: Gait;
  jump?: Flight;
}

/** What exporters call a clip that has no name of its own. */
const UNNAMED = /^(animation|anim|take|clip|action|scene)?[\s_.]*\d*$|mixamo|action$/i;
/** A beast's clip that cannot be measured is taken to cover this many heights in each loop. */
const GUESSED_STRIDE = { walk: 1, run: 2.5 };

/** Chooses each move: as the scene file says, else by name, else the built-in figure's. */
export function chooseMoves(repertoire: Repertoire, clips: FigureData["clips"], warn: Warn): Moves {
  const asked = <Move>(use: keyof Moves, make: (name: string) => Move): Move | undefined => {
    const reference = clips[use];
    return reference ? orWarn(`clips.${use}`, warn, () => make(reference)) : undefined;
  };
  const gait = (kind: "walk" | "run"): Gait | undefined =>
    asked(kind, (name) => askedGait(repertoire, name, kind)) ?? foundGait(repertoire, kind, warn);

  const loop = (name: string): Act => repertoire.looped(repertoire.act(name));
  const walk = gait("walk");
  const firstOwn = repertoire.names.find((name) => name !== walk?.clip.name);
  const idle = repertoire.can("idle") ? "idle" : firstOwn;
  return {
    walk,
    run: gait("run"),
    idle: asked("idle", loop) ?? (idle ? loop(idle) : undefined),
    jump:
      asked("jump", (name) => repertoire.flight(name)) ??
      (repertoire.can("jump") ? repertoire.flight("jump") : undefined),
  };
}

/** Runs `make`, and turns bad input into a warning about `field`. */
export function orWarn<Result>(field: string, warn: Warn, make: () => Result): Result | undefined {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof EmberwalkError)) throw error;
    for (const problem of error.problems) warn({ field, ...problem });
    return undefined;
  }
}

function askedGait(repertoire: Repertoire, name: string, kind: "walk" | "run"): Gait {
  const gait = measuredOrGuessed(repertoire, name, kind);
  if (gait) return gait;
  throw new EmberwalkError({
    message: `The clip "${name}" is not a ${kind}: the legs do not stride in it.`,
    hint: "Choose a clip in which each foot passes the other.",
  });
}

function foundGait(repertoire: Repertoire, kind: "walk" | "run", warn: Warn): Gait | undefined {
  const { names, model } = repertoire;
  for (const name of clipNamesFor(kind, names)) {
    const gait = orWarn(`clips.${kind}`, warn, () => askedGait(repertoire, name, kind));
    if (gait) return gait;
  }
  for (const name of kind === "walk" ? names.filter((each) => UNNAMED.test(each)) : []) {
    const gait = repertoire.gait(name, kind);
    if (!gait) continue;
    warn({
      file: model.name,
      message: `No clip is named as a walk, so "${name}", in which the legs stride, is used as one.`,
      hint: 'To choose another, set "clips": { "walk": ... } in the scene file.',
    });
    return gait;
  }
  const borrowed = repertoire.borrow(kind);
  return borrowed && repertoire.gait(borrowed, kind);
}

/** A snake or a cart has no legs to measure, but its author knows which clip is its walk. */
function measuredOrGuessed(
  repertoire: Repertoire,
  name: string,
  kind: "walk" | "run",
): Gait | undefined {
  const measured = repertoire.gait(name, kind);
  if (measured || repertoire.model.humanoid) return measured;
  const { clip } = repertoire.act(name);
  if (clip.duration === 0) return undefined;
  const speed = (repertoire.model.bounds.max[1] * GUESSED_STRIDE[kind]) / clip.duration;
  return { clip, speed, cycles: 1, start: 0, feet: [], headroom: 1 };
}
