// The names that outside programs rely on. Whatever is added here has to keep working.
import type { Vec3 } from "../core/geometry";

export type { Vec3 };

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

export interface EffectPlacement {
  id: string;
  /** The name of a built-in effect, or of one that was defined. */
  effect: string;
  /** Its foot, in world metres. */
  position: Vec3;
  /** Whether visitors can drag it. Default false. */
  movable?: boolean;
}

export interface Walkthrough {
  /** Settles with the first load. It rejects with the message that the page shows. */
  ready: Promise<void>;
  /** On failure the current scene stays. A load that a later one replaces settles as that does. */
  load(url: string): Promise<void>;
  /** Runs the steps in `seconds` with the held input, then draws once. */
  advance(seconds: number): Promise<void>;
  state(): Promise<State>;
  /** `position` is at the feet. `heading` is degrees about +Y, and turns the view too. */
  teleport(position: Vec3, heading?: number): void;
  /** "first-person", "third-person" or a scene camera's id. */
  setCamera(id: string): void;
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
  stats: {
    particles: number;
    particleDrawCalls: number;
    drawCalls: number;
    meshes: number;
    textures: number;
  };
}
