import { vec3 } from "gl-matrix";
import { linearColor } from "../../core/color";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import type { LocalLight } from "../../core/local-light";
import { hashText } from "../../core/random";
import { flashAt, FlashLimiter, flickerAt } from "./flicker";
import type { CastLight } from "./light-schema";
import { recolor } from "./look-row";
import type { Look } from "./schema";

/** What the lights need to know of a placed layer. */
interface ShiningLayer {
  look: Look;
  origin: Readonly<Vec3>;
  scale: number;
  /** From 0 to 1: how far it is emitting now. */
  activity: number;
  effect: { id: string; settings: { intensity: number; heading: number; color?: string } };
}

/** An event that a layer has signalled. */
interface ShiningSignal {
  layer: ShiningLayer;
  /** The layer that the event feeds. Its palette colours the flash or, with none, the layer's own. */
  target?: ShiningLayer;
  position: Readonly<Vec3>;
  family: number;
}

interface Flash {
  light: LocalLight;
  start: number;
  seconds: number;
}

/** Under reduced motion, flicker and flashes keep this share of their strength. */
export const GENTLE_SHARE = 0.3;
/** A burst's light takes on this share of its stars' colour. */
const BURST_TINT = 0.75;

/** The lights that a scene's effects cast: steady ones that follow their effect, and flashes. */
export class EffectLights {
  /** Softens flicker and flashes, for visitors who ask for reduced motion. */
  gentle = false;
  private readonly steady = new Map<number, ShiningLayer>();
  private readonly limiter = new FlashLimiter();
  private flashes: Flash[] = [];

  /** Takes note of the layer in a row or, with none, that the row is free. */
  setLayer(row: number, layer: ShiningLayer | undefined): void {
    if (layer?.look.light && !layer.look.light.flash) this.steady.set(row, layer);
    else this.steady.delete(row);
  }

  /** Starts a flash, if the layer has one and the scene has not flashed too lately. */
  signal({ layer, target, position, family }: ShiningSignal, time: number): void {
    const cast = layer.look.light;
    if (!cast?.flash || !this.limiter.admit(time)) return;
    const light = placeLight(cast, layer, position);
    const { palette, paletteBy } = (target ?? layer).look;
    const starColor = paletteBy === "family" ? palette?.[family % palette.length] : undefined;
    light.color = recolor(light.color, layer.effect.settings.color ?? starColor, BURST_TINT);
    this.flashes = this.flashes.filter(({ start, seconds }) => time < start + seconds);
    this.flashes.push({ light, start: time, seconds: cast.flash });
  }

  /** All that shine at a time, in seconds. */
  at(time: number): LocalLight[] {
    const share = this.gentle ? GENTLE_SHARE : 1;
    const lights = this.flashes.map(({ light, start, seconds }) => ({
      ...light,
      intensity: light.intensity * share * flashAt(time - start, seconds),
    }));
    for (const layer of this.steady.values()) {
      const cast = layer.look.light;
      if (!cast) continue;
      const light = placeLight(cast, layer, layer.origin);
      const flicker = flickerAt(cast.flicker * share, time, hashText(layer.effect.id));
      light.intensity *= layer.activity * flicker;
      lights.push(light);
    }
    return lights.filter(({ intensity }) => intensity > 0);
  }
}

/** A light scaled as its effect is, so that a larger fire lights a larger room just as brightly. */
function placeLight(cast: CastLight, layer: ShiningLayer, from: Readonly<Vec3>): LocalLight {
  const { intensity, heading, color } = layer.effect.settings;
  const position: Vec3 = [0, 0, 0];
  vec3.rotateY(position, cast.offset, [0, 0, 0], heading * RADIANS_PER_DEGREE);
  vec3.scaleAndAdd(position, from, position, layer.scale);
  return {
    position,
    color: recolor(linearColor(cast.color), color, layer.look.tint),
    intensity: cast.intensity * intensity * layer.scale ** 2,
    range: cast.range * layer.scale,
  };
}
