/** What every engine is asked to show. Each builds it from these numbers with its own features. */
import type { Vec3 } from "../../src/core/geometry";

export interface Workload {
  /** Alive at once, from all the emitters together. */
  particles: number;
  emitters: Vec3[];
  /** In seconds. */
  life: number;
  /** In m/s: straight up, and then as much as `jitter` either way along each axis. */
  speed: number;
  jitter: number;
  /** A multiple of the Earth's. */
  gravity: number;
  /** Width at birth and at death, in metres. */
  sizes: [number, number];
  /** At birth and at death. */
  colors: [string, string];
  opacities: [number, number];
  /** Whether a particle hides what is behind it, or only adds light. */
  covers: boolean;
}

export const CAMERA = { position: [0, 3, 14] as Vec3, target: [0, 3, 0] as Vec3, fov: 45 };

const GRID_COLUMNS = 20;
const GRID_SPACING = 0.25;

const FOUNTAIN: Workload = {
  particles: 100_000,
  emitters: [[0, 0, 0]],
  life: 2,
  speed: 10,
  jitter: 2,
  gravity: 1,
  sizes: [0.1, 0.06],
  colors: ["#ffc060", "#4080ff"],
  opacities: [0.3, 0.1],
  covers: false,
};

export const WORKLOADS: Record<string, Workload> = {
  "fountain-100k": FOUNTAIN,
  "emitters-200": { ...FOUNTAIN, emitters: grid(200) },
  "fountain-1m": { ...FOUNTAIN, particles: 1_000_000, opacities: [0.06, 0.03] },
  "smoke-fill": {
    particles: 120,
    emitters: [[0, 0, 0]],
    life: 2,
    speed: 3,
    jitter: 4,
    gravity: 0,
    sizes: [6, 12],
    colors: ["#c0c0c0", "#808080"],
    opacities: [0.5, 0.2],
    covers: true,
  },
};

/** Births a second, at each emitter. */
export function rateOf({ particles, life, emitters }: Workload): number {
  return particles / life / emitters.length;
}

const SPRITE_PIXELS = 64;

/** Emberwalk's `dot` sprite for the peers: white, with an opacity of (1 − r²)². */
export function dotSprite(): { pixels: Uint8Array; width: number } {
  const pixels = new Uint8Array(SPRITE_PIXELS ** 2 * 4).fill(255);
  const place = (pixel: number): number => (2 * pixel + 1) / SPRITE_PIXELS - 1;
  for (let at = 0; at < SPRITE_PIXELS ** 2; at++) {
    const squared = place(at % SPRITE_PIXELS) ** 2 + place(Math.floor(at / SPRITE_PIXELS)) ** 2;
    pixels[at * 4 + 3] = Math.round(255 * Math.max(1 - squared, 0) ** 2);
  }
  return { pixels, width: SPRITE_PIXELS };
}

function grid(count: number): Vec3[] {
  const rows = count / GRID_COLUMNS;
  return Array.from({ length: count }, (_, index) => [
    ((index % GRID_COLUMNS) - (GRID_COLUMNS - 1) / 2) * GRID_SPACING,
    0,
    (Math.floor(index / GRID_COLUMNS) - (rows - 1) / 2) * GRID_SPACING,
  ]);
}
