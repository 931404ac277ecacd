import { linearColor, scaleColor, type Rgb } from "../../core/color";
import { RADIANS_PER_DEGREE } from "../../core/geometry";
import { lerp } from "../../core/scalar";
import { PAGE_SIZE, type SpriteCells } from "../sprites/atlas";
import { sampleCurve, sampleGradient } from "./curve";
import { heatGlow } from "./heat";
import { BILLBOARDS, MAX_PALETTE_COLORS, type Look } from "./schema";
import { toSpread } from "./values";

/** In metres. */
const LEAST_SOFTNESS = 0.001;
const CURVE_SAMPLES = 64;
const FIRST_CURVE = 8 + MAX_PALETTE_COLORS;

/** Where things are in a look's row, in texels of four floats. Shaders get these as constants. */
export const LOOK_LAYOUT = {
  /** Billboard (its index in `BILLBOARDS`), faces the viewpoint, pivot, stretch. */
  LOOK_SHAPE: 0,
  /** Mean and variance of rotation, then of spin, in radians. */
  LOOK_TURN: 1,
  /** Cells across a page, cells down it, first cell, frames. */
  LOOK_CELLS: 2,
  /** Cycles, loop, blend, mirror. */
  LOOK_PLAY: 3,
  /** Softness, shimmer, core, has colours of its own. */
  LOOK_SURFACE: 4,
  /** Colours in the palette, chosen by family, twinkle rate, unused. */
  LOOK_VARIETY: 5,
  /** Seconds, width, brightness, grain. */
  LOOK_RIBBON: 6,
  /** The colour of a ribbon's tail, and whether it has one. */
  LOOK_TAIL: 7,
  LOOK_PALETTE: 8,
  /** Over life: light given, and size. */
  CURVE_GLOW: FIRST_CURVE,
  /** Over life: light reflected, and cover. */
  CURVE_BODY: FIRST_CURVE + CURVE_SAMPLES,
  /** Over life: aspect, depth of twinkle, opacity, unused. */
  CURVE_FORM: FIRST_CURVE + 2 * CURVE_SAMPLES,
  CURVE_SAMPLES,
} as const;

export const LOOK_TEXELS = FIRST_CURVE + 3 * CURVE_SAMPLES;

function mixColors(from: Readonly<Rgb>, to: Rgb, fraction: number): Rgb {
  return from.map((start, channel) => lerp(start, to[channel], fraction)) as Rgb;
}

/** A colour that a placed effect's `color` setting has had its say in. */
export function recolor(color: Readonly<Rgb>, setting: string | undefined, tint: number): Rgb {
  return setting ? mixColors(color, linearColor(setting), tint) : [...color];
}

/** The light that a particle gives and the share that it reflects, before opacity. */
function colorsAt(look: Look, setting: string | undefined, at: number): [Rgb, Rgb] {
  const { heat } = look;
  const color = sampleGradient(look.color, at);
  const glow = heat ? heatGlow(sampleCurve(heat.energy, at), heat.cold, heat.hot) : [1, 1, 1];
  const given = color.map((value, channel) => value * glow[channel]) as Rgb;
  if (!setting || look.palette) return [given, color];
  const recolored = scaleColor(linearColor(setting), Math.max(...given));
  return [mixColors(given, recolored, look.tint), recolor(color, setting, look.tint)];
}

/**
 * Bakes a look into the floats that shaders read.
 * @param setting The `color` of the placed effect, if it has one.
 * @param cells Where its sprite is. With none, as while it is on its way, nothing shows.
 */
export function bakeLook(
  look: Look,
  setting: string | undefined,
  cells: SpriteCells | undefined,
): Float32Array {
  const row = new Float32Array(LOOK_TEXELS * 4);
  const put = (texel: number, ...values: (number | boolean)[]): void =>
    row.set(values.map(Number), texel * 4);
  if (!cells) return row;

  const { flipbook, ribbon, palette = [] } = look;
  const turns = [toSpread(look.rotation), toSpread(look.spin)]
    .flatMap(({ mean, variance }) => [mean, variance])
    .map((degrees) => degrees * RADIANS_PER_DEGREE);
  const billboard = BILLBOARDS.indexOf(look.billboard);
  const { firstCell, frames, colored } = cells;
  const layout = LOOK_LAYOUT;
  put(layout.LOOK_SHAPE, billboard, look.facing === "viewpoint", look.pivot, look.stretch);
  put(layout.LOOK_TURN, ...turns);
  put(layout.LOOK_CELLS, PAGE_SIZE / cells.width, PAGE_SIZE / cells.height, firstCell, frames);
  put(layout.LOOK_PLAY, flipbook.cycles, flipbook.loop, flipbook.blend, look.mirror);
  // Half-size pictures have no depth buffer, so only softness hides them behind the scene.
  const offscreen = look.halfResolution || look.shimmer > 0;
  const softness = Math.max(look.softness, offscreen ? LEAST_SOFTNESS : 0);
  put(layout.LOOK_SURFACE, softness, look.shimmer, look.core, colored);
  put(layout.LOOK_VARIETY, palette.length, look.paletteBy === "family", look.twinkle?.rate ?? 0);
  if (ribbon) {
    put(layout.LOOK_RIBBON, ribbon.seconds, ribbon.width, ribbon.brightness, ribbon.grain);
  }
  if (ribbon?.color) put(layout.LOOK_TAIL, ...linearColor(ribbon.color), true);
  palette.forEach((color, index) => {
    put(layout.LOOK_PALETTE + index, ...recolor(linearColor(color), setting, look.tint));
  });

  for (let sample = 0; sample < CURVE_SAMPLES; sample++) {
    const at = sample / (CURVE_SAMPLES - 1);
    const [given, reflected] = colorsAt(look, setting, at);
    const opacity = sampleCurve(look.opacity, at);
    const strength = opacity * sampleCurve(look.brightness, at);
    const lit = sampleCurve(look.lit, at);
    const size = sampleCurve(look.sizeOverLife, at);
    const cover = opacity * sampleCurve(look.cover, at);
    const twinkle = sampleCurve(look.twinkle?.depth ?? 0, at);
    put(layout.CURVE_GLOW + sample, ...scaleColor(given, strength * (1 - lit)), size);
    put(layout.CURVE_BODY + sample, ...scaleColor(reflected, strength * lit), cover);
    put(layout.CURVE_FORM + sample, sampleCurve(look.aspect, at), twinkle, opacity);
  }
  return row;
}
