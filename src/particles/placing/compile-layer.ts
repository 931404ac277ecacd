/** Turns a layer's definition into its row of the parameter table. */
import { STEP_SECONDS } from "../../core/clock";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { CELLS_PER_EDDY, NOISE_CELLS } from "../curl-noise";
import { MAX_DRAG, MAX_PATH_RATE } from "../definition/behaviour-schema";
import type { Emitter } from "../definition/emitter-schema";
import { EARTH_GRAVITY } from "../definition/reach";
import type { ResolvedEvent, ResolvedLayer } from "../definition/resolve";
import type { Layer } from "../definition/schema";
import { toSpread } from "../look/values";
import {
  Align,
  Behaviour,
  CERTAIN,
  FIXED_ONE,
  Pattern,
  Response,
  Shape,
  Surface,
  Trigger,
  type FeedParameters,
  type LayerParameters,
} from "../storage/layer-parameters";
import {
  BUCKETS,
  MAX_LIFE_SECONDS,
  TICKS_PER_SECOND,
  TICKS_PER_STEP,
  TRAIL_POINTS,
} from "../storage/particle-record";
import type { StepVector } from "../step-vector";
import type { Pose } from "./pose";

/** The noise also slides sideways by this share of its rise, so that it never plays again. */
const NOISE_SLIDE = 0.23;
const UP: Vec3 = [0, 1, 0];
const ZERO: Vec3 = [0, 0, 0];

/** The fields that do not follow from the definition and the pose. */
type Standing = Pick<LayerParameters, "row" | "origin" | "shift" | "state" | "salt" | "mesh">;

/**
 * The result is one literal, with no spread in it, so that all rows share a hidden class and the
 * kernel reads any of them at full speed.
 * @param rows The row of each of the effect's layers.
 */
export function compileLayer(
  resolved: ResolvedLayer,
  pose: Pose,
  rows: readonly number[],
  standing: Standing,
): LayerParameters {
  const { layer, traits, events } = resolved;
  const { emitter, forces, collision, death } = layer;
  const { turbulence, vortex, attractor } = forces;
  const { scale, timeScale, side } = pose;
  const launch = layer.launch;
  const speed = toSpread(launch.speed);
  const life = toSpread(layer.life);
  const ticks = (seconds: number): number =>
    clamp(
      Math.round(seconds * timeScale * TICKS_PER_SECOND),
      1,
      MAX_LIFE_SECONDS * TICKS_PER_SECOND,
    );
  const drag = Math.min(forces.drag / timeScale, MAX_DRAG);
  const noiseFrequency = CELLS_PER_EDDY / ((turbulence?.size ?? 1) * scale);
  const noiseTiles =
    ((turbulence?.speed ?? 0) * timeScale * STEP_SECONDS * noiseFrequency) / NOISE_CELLS;
  const trailStride = Math.ceil(ticks(traits.trailSeconds) / (TRAIL_POINTS - 1));

  return {
    row: standing.row,
    origin: standing.origin,
    shift: standing.shift,
    state: standing.state,
    salt: standing.salt,
    mesh: standing.mesh,

    behaviours: behavioursOf(layer),
    bucket: traits.bucket < 0 ? BUCKETS : traits.bucket,
    trailStride: traits.trailSeconds > 0 ? Math.max(trailStride, TICKS_PER_STEP) : 0,
    spriteRadius: traits.radius * scale,
    side,

    shape: Shape[emitter.shape],
    offset: pose.offset(emitter.offset),
    extent: extentOf(emitter, pose),
    direction: pose.direction(launch.direction),
    align: alignmentOf(layer),
    pattern: Pattern[launch.pattern],
    jets: launch.jets,
    spread: launch.spread * RADIANS_PER_DEGREE,
    innerCosine: Math.fround(Math.cos(launch.innerSpread * RADIANS_PER_DEGREE)),
    outerCosine: Math.fround(Math.cos(launch.spread * RADIANS_PER_DEGREE)),
    leastSpeed: (speed.mean - speed.variance) * timeScale,
    speedSpan: 2 * speed.variance * timeScale,
    outward: launch.outward * timeScale,
    jitter: launch.jitter * timeScale,
    inherit: launch.inherit,
    leastLife: ticks(life.mean - life.variance),
    lifeSpan: ticks(life.mean + life.variance) - ticks(life.mean - life.variance),
    visibleShare: Math.ceil((death.faded ? traits.visibleUntil : 1) * FIXED_ONE),

    lift: forces.buoyancy - forces.gravity * EARTH_GRAVITY,
    liftLoss: forces.buoyancy * forces.cooling,
    drag,
    windDrag: drag * forces.wind,
    terminalSpeed: (forces.terminalSpeed ?? 0) * timeScale,
    noiseStrength: turbulence?.strength ?? 0,
    noiseFrequency,
    noiseRise: (noiseTiles * 2 ** 32) | 0,
    noiseSlide: (noiseTiles * NOISE_SLIDE * 2 ** 32) | 0,
    vortexStrength: vortex?.strength ?? 0,
    vortexPull: vortex?.pull ?? 0,
    vortexCentre: pose.offset(vortex?.offset ?? ZERO),
    vortexRadius: (vortex?.radius ?? 1) * scale,
    vortexAxis: pose.direction(vortex?.axis ?? UP),
    attractorStrength: attractor?.strength ?? 0,
    attractorCentre: pose.offset(attractor?.offset ?? ZERO),
    attractorRadius: (attractor?.radius ?? 1) * scale,
    visitorPush: forces.visitor,

    response: Response[collision?.response ?? "die"],
    bounce: collision?.bounce ?? 0,
    friction: collision?.friction ?? 0,
    surfaces: Surface[collision?.with ?? "all"],
    slowestSpeed: death.slowerThan * timeScale,
    boundsMin: pose.sized(death.bounds?.min ?? ZERO),
    boundsMax: pose.sized(death.bounds?.max ?? ZERO),
    feeds: events.map((event, at) => compileFeed(event, events[at - 1], timeScale, rows)),
  };
}

function behavioursOf({ forces, motion, collision, death, events }: Layer): number {
  const uses: Record<keyof typeof Behaviour, unknown> = {
    cooling: forces.cooling * forces.buoyancy,
    turbulence: forces.turbulence?.strength,
    vortex: forces.vortex,
    attractor: forces.attractor,
    visitor: forces.visitor,
    terminalSpeed: forces.terminalSpeed,
    attached: motion === "attached",
    bornResting: motion === "resting",
    collision,
    diesAtRest: death.atRest,
    diesSlow: death.slowerThan,
    diesOutOfBounds: death.bounds,
    diesOutOfView: death.outOfView,
    events: events.length,
  };
  const names = Object.keys(uses) as (keyof typeof Behaviour)[];
  return names.reduce((flags, name) => (uses[name] ? flags | Behaviour[name] : flags), 0);
}

function extentOf(emitter: Emitter, pose: Pose): StepVector {
  const { shape, radius, thickness } = emitter;
  if (shape === "point") return pose.sized(ZERO);
  if (shape === "mesh") return pose.sized([1, 0, 0]);
  if (shape === "box") return pose.sized(emitter.size);
  if (shape === "line") return pose.sized([emitter.length, 0, 0]);
  const inner = radius - (thickness ?? (shape === "ring" ? 0 : radius));
  return pose.sized([radius, emitter.height, Math.max(inner, 0)]);
}

/** A sway reaches the kernel as its order's normal, and what is born resting lies on one. */
function alignmentOf({ launch, motion }: Layer): number {
  const byNormal =
    launch.align === "direction" && (launch.sway !== undefined || motion === "resting");
  return byNormal ? Align.normal : Align[launch.align];
}

function compileFeed(
  { event, index, target, count }: ResolvedEvent,
  previous: ResolvedEvent | undefined,
  timeScale: number,
  rows: readonly number[],
): FeedParameters {
  const fixed = (children: number): number => Math.round(children * FIXED_ONE);
  const leastCount = fixed(count.mean - count.variance);
  const rate = Math.min(event.rate / timeScale, MAX_PATH_RATE);
  return {
    trigger: Trigger[event.on],
    row: target === undefined ? 0 : rows[target],
    event: index,
    chance: Math.round(event.chance * CERTAIN),
    leastCount,
    countSpan: fixed(count.mean + count.variance) - leastCount,
    interval: Math.round((TICKS_PER_SECOND * FIXED_ONE) / rate),
    surfaces: Surface[event.surface],
    signals: event.signal !== undefined && previous?.index !== index,
  };
}
