/**
 * A row of the parameter table: all that a simulator knows about one layer of one placed effect,
 * in metres and seconds, turned and scaled as it was placed. The field lists give the CPU its
 * types and the GPU its structs.
 */
import type { StepVector } from "../step-vector";

export type FieldType = "f32" | "u32" | "vec3f";
export type Fields = Record<string, FieldType>;
export type ValuesOf<List extends Fields> = {
  -readonly [Name in keyof List]: List[Name] extends "vec3f" ? StepVector : number;
};

/** What a layer does beyond flying under gravity, drag and wind. It pays for no others. */
export const Behaviour = {
  cooling: 1 << 0,
  turbulence: 1 << 1,
  vortex: 1 << 2,
  attractor: 1 << 3,
  visitor: 1 << 4,
  terminalSpeed: 1 << 5,
  attached: 1 << 6,
  bornResting: 1 << 7,
  collision: 1 << 8,
  diesAtRest: 1 << 9,
  diesSlow: 1 << 10,
  diesOutOfBounds: 1 << 11,
  diesOutOfView: 1 << 12,
  events: 1 << 13,
} as const;

export const Shape = {
  point: 0,
  line: 1,
  disc: 2,
  box: 3,
  sphere: 4,
  cone: 5,
  ring: 6,
  mesh: 7,
} as const;
export const Pattern = { random: 0, even: 1, fan: 2 } as const;
export const Align = { direction: 0, normal: 1, velocity: 2, random: 3 } as const;
export const Response = { bounce: 0, stick: 1, die: 2 } as const;
export const Trigger = { birth: 0, path: 1, collision: 2, death: 3 } as const;
/** A mask. */
export const Surface = { solid: 1, water: 2, all: 3 } as const;
export const RowState = { free: 0, awake: 1, asleep: 2 } as const;

/** Counts, shares and intervals that decide a birth or a death are whole numbers out of this. */
export const FIXED_SHIFT = 8;
export const FIXED_ONE = 1 << FIXED_SHIFT;
/** A chance is a whole number out of this. */
export const CERTAIN = 1 << 24;

/** Floats for each triangle of a mesh emitter: share of area so far, corner, 2 edges, normal. */
export const MESH_TRIANGLE_FLOATS = 13;

export const FEED_FIELDS = {
  trigger: "u32",
  /** The row that it feeds. */
  row: "u32",
  /** The event's place in its layer's definition. Feeds that share it happen together. */
  event: "u32",
  chance: "u32",
  leastCount: "u32",
  countSpan: "u32",
  /** Ticks between events along the path, out of `FIXED_ONE`. */
  interval: "u32",
  surfaces: "u32",
} as const satisfies Fields;

export const LAYER_FIELDS = {
  /** The effect's position. Offsets, centres and bounds are from here. */
  origin: "vec3f",
  state: "u32",
  /** How far the effect moved in this step. */
  shift: "vec3f",
  behaviours: "u32",
  offset: "vec3f",
  shape: "u32",
  /** A box's or line's size; else outer radius (or a mesh's scale), height and inner radius. */
  extent: "vec3f",
  /** Sets this layer's random numbers apart from every other's. */
  salt: "u32",
  /** The effect's own X axis. */
  side: "vec3f",
  /** `BUCKETS` or more if it draws no billboard. */
  bucket: "u32",
  direction: "vec3f",
  align: "u32",
  pattern: "u32",
  jets: "u32",
  /** In radians. */
  spread: "f32",
  innerCosine: "f32",
  outerCosine: "f32",
  leastSpeed: "f32",
  speedSpan: "f32",
  outward: "f32",
  jitter: "f32",
  inherit: "f32",
  /** In ticks. */
  leastLife: "u32",
  lifeSpan: "u32",
  /** The share of its life after which it has faded, out of `FIXED_ONE`. */
  visibleShare: "u32",
  /** Buoyancy less gravity. */
  lift: "f32",
  /** The buoyancy that is gone by the end of life. */
  liftLoss: "f32",
  drag: "f32",
  /** Acceleration for each m/s of wind. */
  windDrag: "f32",
  terminalSpeed: "f32",
  noiseStrength: "f32",
  /** Cells of the noise tile in a metre. */
  noiseFrequency: "f32",
  /** How far the noise moves up and sideways in a step; 2³² is the whole tile. */
  noiseRise: "u32",
  noiseSlide: "u32",
  vortexStrength: "f32",
  vortexPull: "f32",
  vortexCentre: "vec3f",
  vortexRadius: "f32",
  vortexAxis: "vec3f",
  attractorStrength: "f32",
  attractorCentre: "vec3f",
  attractorRadius: "f32",
  boundsMin: "vec3f",
  slowestSpeed: "f32",
  boundsMax: "vec3f",
  /** How far a sprite reaches from its particle. */
  spriteRadius: "f32",
  visitorPush: "f32",
  response: "u32",
  bounce: "f32",
  friction: "f32",
  surfaces: "u32",
  /** Ticks between the points of a trail; 0 with no trail. */
  trailStride: "u32",
} as const satisfies Fields;

export interface FeedParameters extends ValuesOf<typeof FEED_FIELDS> {
  /** Whether the scene is told. Only layers on the CPU have such feeds. */
  signals: boolean;
}

export interface LayerParameters extends ValuesOf<typeof LAYER_FIELDS> {
  row: number;
  feeds: FeedParameters[];
  /** A mesh emitter's triangles, shared by all that place it. */
  mesh: Float32Array | undefined;
}
