import { luminance, scaleColor, type Rgb } from "../../core/color";
import { lerp } from "../../core/scalar";
import type { SkyConditions } from "../../scene-file/sections/sky";
import type { Daylight } from "./daylight";

/** What a closed cloud cover does to a clear sky. */
interface Overcast {
  /** The sky's brightness against the clear horizon's. */
  brightness: number;
  /** The share of the sun's or moon's light that comes through. */
  key: number;
  /** Per metre. */
  haze: number;
}

const OVERCAST: Readonly<Record<Exclude<SkyConditions["weather"], "clear">, Overcast>> = {
  rain: { brightness: 0.45, key: 0.12, haze: 0.006 },
  snow: { brightness: 0.8, key: 0.2, haze: 0.012 },
};

/** Clouds keep this share of the clear sky's colour, so that a wet dusk is still blue. */
const COLOR_KEPT = 0.55;

export function underWeather(clear: Daylight, weather: SkyConditions["weather"]): Daylight {
  if (weather === "clear") return clear;
  const { brightness, key, haze } = OVERCAST[weather];
  const grey = luminance(clear.horizon);
  const cloud = clear.horizon.map((value) => lerp(grey, value, COLOR_KEPT) * brightness) as Rgb;
  return {
    ...clear,
    zenith: scaleColor(cloud, 0.8),
    horizon: cloud,
    ground: scaleColor(clear.ground, brightness * 0.7),
    glow: scaleColor(clear.glow, key),
    keyColor: scaleColor(clear.keyColor, key),
    sunDisc: 0,
    moon: 0,
    stars: 0,
    cloudLit: scaleColor(cloud, 1.15),
    cloudShade: scaleColor(cloud, 0.62),
    cloudCover: 1,
    haze,
  };
}
