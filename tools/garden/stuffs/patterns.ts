/** The tiling textures. Most are nearly white, and take their hue from the vertices. */
import { lerp, smoothstep } from "../../../src/core/scalar";
import { colour, WHITE } from "../../kit/colour";
import { fraction } from "../../kit/curve";
import { latticeValue, tilingCell, tilingNoise, wrap } from "../../kit/noise";
import type { Pattern } from "../../kit/texture";
import { mix, scale, TURN } from "../../kit/vector";

/** The distance between a roof's ribs, in metres. */
export const RIB_SPACING = 0.27;

const PALE_PEBBLE = colour(0xd8cdb6);
const DARK_PEBBLE = colour(0x8b8e92);
const OCHRE_PEBBLE = colour(0xb08a66);
const EDGING_TILE = colour(0x4d5055);
const MORTAR = colour(0x6a675a);

/** Pebbles set between roof tiles on edge, in the pattern of interlocking coins. */
export const PEBBLE_MOSAIC: Pattern = {
  pixels: 512,
  metres: 1.15,
  texel: (u, v) => {
    const radius = Math.SQRT1_2 / 2;
    /** The distances from the centres of the two nearest coins. */
    const coins = (x: number, y: number): number[] => {
      const [a, b] = [fraction(2 * x) / 2, fraction(2 * y) / 2];
      const all = [0, 0.5].flatMap((cx) => [0, 0.5].map((cy) => Math.hypot(a - cx, b - cy)));
      return all.sort((near, far) => near - far).slice(0, 2);
    };
    const [nearest, next] = coins(u, v);
    const fromEdging = Math.min(Math.abs(nearest - radius), Math.abs(next - radius));
    const edging = smoothstep(0.011, 0.007, fromEdging);
    const pebble = tilingCell(u, v, 34);
    const dome = smoothstep(0, 0.5, pebble.inside) * smoothstep(0.006, 0.018, fromEdging);
    const heart = coins(...pebble.centre)[0] < 0.06;
    const kind = next < radius ? DARK_PEBBLE : heart ? OCHRE_PEBBLE : PALE_PEBBLE;
    const stone = scale(kind, lerp(0.7, 1.15, pebble.id));
    return {
      colour: mix(mix(MORTAR, stone, smoothstep(0, 0.3, dome)), EDGING_TILE, edging),
      height: 0.004 * Math.max(dome, edging),
      roughness: lerp(1, 0.6, Math.max(dome, edging)),
    };
  },
};

/** Dressed slabs in courses, for floors and for the faces of masonry. */
export const SLABS: Pattern = {
  pixels: 512,
  metres: 2.4,
  texel: (u, v) => {
    const [courses, perCourse] = [6, 3];
    const course = Math.floor(v * courses);
    const along = u * perCourse + course / 2 + 0.3 * latticeValue(course, 0, 7);
    const id = latticeValue(wrap(Math.floor(along), perCourse), course, 3);
    const fromEnd = (0.5 - Math.abs(fraction(along) - 0.5)) / perCourse;
    const fromSide = (0.5 - Math.abs(fraction(v * courses) - 0.5)) / courses;
    const wear = tilingNoise(u, v, [10, 10], 5);
    const face = smoothstep(0.0008, 0.005, Math.min(fromEnd, fromSide) + 0.002 * wear);
    const slab = scale(mix(colour(0xe4e6ea), colour(0xf3ebdd), fraction(id * 7)), lerp(0.7, 1, id));
    return {
      colour: scale(slab, lerp(0.35, 0.92 + 0.26 * wear, face)),
      height: 0.005 * face + 0.004 * wear,
      roughness: lerp(1, 0.75 + 0.3 * wear, face),
    };
  },
};

export const GRANITE: Pattern = {
  pixels: 256,
  metres: 1.3,
  texel: (u, v) => {
    const stain = tilingNoise(u, v, [4, 4], 4, 1);
    const grain = tilingNoise(u, v, [64, 64], 2, 2);
    return {
      colour: scale(WHITE, 0.8 + 0.26 * stain + 0.1 * grain),
      height: 0.005 * stain + 0.0008 * grain,
      roughness: 0.88 + 0.2 * stain,
    };
  },
};

/** Limewash, with the marks of the trowel and of rain. */
export const LIMEWASH: Pattern = {
  pixels: 256,
  metres: 3.6,
  texel: (u, v) => {
    const patches = tilingNoise(u, v, [4, 4], 5, 3);
    const streaks = smoothstep(0.05, 0.7, tilingNoise(u, v, [24, 2], 3, 4) + patches * 0.5);
    return {
      colour: scale(WHITE, 0.93 + 0.12 * patches - 0.13 * streaks),
      height: 0.006 * patches,
      roughness: 1 - 0.2 * streaks,
    };
  },
};

/** Four ribs of overlapping clay tiles, the first centred on u = 0, and the gutters between. */
export const CLAY_TILES: Pattern = {
  pixels: 256,
  metres: 4 * RIB_SPACING,
  texel: (u, v) => {
    const courses = 8;
    const rib = smoothstep(-0.3, 1, Math.cos(TURN * 4 * u));
    const down = v * courses + 0.25 * rib;
    const lap = fraction(down);
    const id = latticeValue(Math.round(u * 8) % 8, Math.floor(down) % courses, 5);
    const shade = lerp(0.5, 1, rib) * lerp(0.72, 1, id) * lerp(0.55, 1, smoothstep(0, 0.3, lap));
    return {
      colour: scale(WHITE, shade),
      height: 0.025 * rib + 0.01 * lap,
      roughness: lerp(0.75, 1, id),
    };
  },
};

/** Grain that runs along v, under worn lacquer. */
export const WOOD_GRAIN: Pattern = {
  pixels: 128,
  metres: 0.8,
  texel: (u, v) => {
    const grain = tilingNoise(u, v, [20, 2], 3, 5);
    return {
      colour: scale(WHITE, 0.84 + 0.22 * grain),
      height: 0.0007 * grain,
      roughness: 0.85 - 0.2 * grain,
    };
  },
};

/** Water-worn limestone: bedded, pitted and spotted with lichen. */
export const LIMESTONE: Pattern = {
  pixels: 512,
  metres: 2.2,
  texel: (u, v) => {
    const lumps = tilingNoise(u, v, [5, 7], 6, 6);
    const vein = smoothstep(0.05, 0, Math.abs(tilingNoise(u, v, [3, 6], 4, 7)));
    const lichen = smoothstep(0.25, 0.45, tilingNoise(u, v, [12, 12], 4, 8));
    const beds = smoothstep(0, 0.3, Math.abs(tilingNoise(u, v, [2, 9], 3, 13)));
    const stone = scale(WHITE, (0.8 + 0.45 * lumps - 0.2 * vein) * lerp(0.68, 1, beds));
    return {
      colour: mix(stone, colour(0xd8dcb4), lichen * 0.5),
      height: 0.07 * lumps + 0.02 * beds - 0.008 * vein,
      roughness: lerp(0.75, 1, lichen),
    };
  },
};

export const MOSS: Pattern = {
  pixels: 256,
  metres: 2,
  texel: (u, v) => {
    const patches = smoothstep(-0.5, 0.4, tilingNoise(u, v, [4, 4], 4, 9));
    const tufts = tilingNoise(u, v, [40, 40], 3, 10);
    const green = mix(colour(0x4a6634), colour(0x66903f), patches);
    return {
      colour: scale(green, 1 + 0.7 * tufts),
      height: 0.012 * tufts,
      roughness: lerp(0.9, 1, patches),
    };
  },
};

/** Cast bronze with a band of squared spirals, and verdigris in the hollows. */
export const CAST_BRONZE: Pattern = {
  pixels: 256,
  metres: 0.5,
  texel: (u, v) => {
    const [x, y] = [fraction(u * 5) - 0.5, fraction(v * 5) - 0.5];
    const spiral = 5 * Math.max(Math.abs(x), Math.abs(y)) + Math.atan2(y, x) / TURN;
    const raised = smoothstep(-0.5, 0.3, Math.cos(TURN * spiral));
    const verdigris = smoothstep(-0.1, 0.9, tilingNoise(u, v, [4, 4], 4, 12) + 0.4 * (1 - raised));
    return {
      colour: mix(colour(0xb88d55), colour(0x5a7f6c), verdigris),
      height: 0.0012 * raised,
      roughness: lerp(0.6, 1, verdigris),
    };
  },
};
