// The names that outside programs rely on. Whatever is added here has to keep working.
import type * as z from "zod";
import type { Vec3 } from "../core/geometry";
import type { BlockDefinition, BlockValues } from "../exhibit/rules/custom-blocks";
import type { EffectInput } from "../particles/definition/schema";
import type { VariableValue } from "../scene-file/blocks/block";
import type { effectPlacement } from "../scene-file/sections/effects";
import type { SkyConditions } from "../scene-file/sections/sky";

export type { BlockDefinition, SkyConditions, VariableValue, Vec3 };

export interface WalkthroughOptions {
  /** The address of a scene file or a bare model, on the page's own origin. */
  scene?: string;
  /** Default: WebGPU where it works, else WebGL2. */
  renderer?: "webgpu" | "webgl2";
  /** Default "auto". */
  quality?: "low" | "medium" | "high" | "auto";
  /** A language tag. Default: the browser's language. */
  lang?: string;
  /** With "manual", time moves and frames are drawn only through `advance`. Default "live". */
  clock?: "live" | "manual";
  /** Whether keys work anywhere on the page, or only while it has the focus. Default "focus". */
  keys?: "page" | "focus";
}

/** An entry of a scene file's `effects`: an `id`, the name of an `effect`, a `position` and settings. */
export type EffectPlacement = z.input<typeof effectPlacement>;

/** An entry of a scene file's `effectDefinitions`. */
export type EffectDefinition = EffectInput;

/** A bad argument is an error that names the cause, and changes nothing. */
export interface Walkthrough {
  /** Settles with the first load. It rejects with the message that the page shows. */
  ready: Promise<void>;
  /** On failure the current scene stays. A load that a later one replaces settles as that does. */
  load(url: string): Promise<void>;
  /** Awaits background work, runs the steps in `seconds` with the held input, and draws once. */
  advance(seconds: number): Promise<void>;
  state(): Promise<State>;
  /** `position` is at the feet. `heading` is degrees about +Y, and turns the view too. */
  teleport(position: Vec3, heading?: number): void;
  /** Walks the visitor there round obstacles. False where no route exists. */
  walkTo(position: Vec3): boolean;
  /** "first-person", "third-person", "overhead" or a scene camera's id. */
  setCamera(id: string): void;
  /** Fades to another time of day, other weather or both, whatever visitors are offered. */
  setSky(conditions: Partial<SkyConditions>): void;
  effects: {
    /** Adds a kind of effect to the running scene, or replaces one for those placed from now on. */
    define(name: string, definition: EffectDefinition): void;
    add(placement: EffectPlacement): void;
    move(id: string, position: Vec3): void;
    remove(id: string): void;
    /** Ends its births. Its particles live out their lives. */
    stop(id: string): void;
    start(id: string): void;
    /** Where its live particles are. */
    sample(id: string): Promise<Vec3[]>;
    /** Freezes every effect, until `resume`. */
    pause(): void;
    resume(): void;
    /** Seconds that effects run for each second of the scene, from 0 to 16. */
    setTimeScale(scale: number): void;
  };
  characters: {
    /** The id "visitor" is the avatar. Roles are VRM's: hips, head, leftFoot, leftToes and so on. */
    joint(id: string, role: string): Vec3;
  };
  hotspots: {
    /** As a visitor does: rules hear a click, and a tour waits until it is closed. */
    open(id: string): void;
    close(): void;
  };
  tours: {
    start(id: string): void;
    pause(): void;
    resume(): void;
    /** Heads for a stop of the running tour, counted from 0. */
    goTo(stop: number): void;
    end(): void;
  };
  rules: {
    /** Adds a block for this and every later scene. It can be called before `ready`. */
    define(name: string, definition: BlockDefinition): void;
    /** Sets off the rules that wait for a defined trigger, where their `with` agrees with `values`. */
    fire(name: string, values?: BlockValues): void;
    /** Rules hear of the change. Values are read from `state()`. */
    setVariable(id: string, value: VariableValue): void;
  };
  sounds: {
    /** One of the scene's sounds, or a built-in one. Default position: the sound's own. */
    play(id: string, position?: Vec3): void;
    stop(id: string): void;
  };
  /** Listens for an event. Returns a function that stops the listening. */
  on<Name extends keyof WalkthroughEvents>(
    name: Name,
    listener: (detail: WalkthroughEvents[Name]) => void,
  ): () => void;
  /** Frees everything, and takes the walkthrough off the page. */
  dispose(): void;
}

export interface State {
  renderer: "webgpu" | "webgl2";
  camera: { id: string; position: Vec3; forward: Vec3 };
  visitor: { position: Vec3; heading: number; grounded: boolean };
  effects: {
    id: string;
    position: Vec3;
    particles: number;
    /** Where it can be grabbed, in CSS pixels from the canvas's top left; null when out of view. */
    screen: [number, number] | null;
  }[];
  characters: { id: string; position: Vec3; clip: string | null }[];
  sky: SkyConditions;
  hotspots: {
    id: string;
    position: Vec3;
    open: boolean;
    /** Where its marker is, in CSS pixels; null when out of view, out of range or behind a wall. */
    screen: [number, number] | null;
  }[];
  tour: { id: string; stop: number; phase: "travelling" | "showing" | "paused" } | null;
  variables: Record<string, VariableValue>;
  /** What is playing. `gain` is before the visitor's volume; `pan` runs from −1, the left, to 1. */
  sounds: { id: string; gain: number; pan: number }[];
  stats: {
    particles: number;
    particleDrawCalls: number;
    drawCalls: number;
    meshes: number;
    textures: number;
  };
}

/** Each event's name, with what its listener is given. */
export interface WalkthroughEvents {
  /** A scene is loading. `fraction` runs from 0 to 1. */
  progress: { fraction: number };
  /** A scene has begun to run: the first, a later one, or the same again after a lost GPU. */
  load: null;
  /** A load failed or had to leave something out. `message` is what the page shows. */
  error: { message: string };
  /** The view has changed to "first-person", "third-person", "overhead" or a scene camera. */
  camera: { id: string };
  /** A hotspot was opened. Null when it is closed. */
  hotspot: { id: string } | null;
  /** A tour has started, or gone on to another stop, counted from 0. Null when it has ended. */
  tour: { id: string; stop: number } | null;
  /** A particle did what its definition marks with `signal`, such as a shell's "burst". */
  signal: { name: string; effect: string; position: Vec3 };
}
