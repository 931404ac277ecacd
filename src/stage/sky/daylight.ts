import { vec3 } from "gl-matrix";
import type { Rgb } from "../../core/color";
import { headingToDirection, RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import { lerp, smoothstep } from "../../core/scalar";
import type { SkyData } from "../../scene-file/sections/sky";

/** The sky at one time of day. Colours are linear radiance; a sunlit white wall is about 1. */
export interface Daylight {
  zenith: Rgb;
  horizon: Rgb;
  /** The haze below the horizon, which stands for light from the ground. */
  ground: Rgb;
  /** Added low in the sky on the side of the sun. A negative channel takes that colour out. */
  glow: Rgb;
  /** How tightly the glow hugs the horizon: it falls by e every 1/this of the way up. */
  glowTightness: number;
  /** The light that casts shadows: the sun by day, or else the moon. */
  keyColor: Rgb;
  /** Unit vector towards the key light. */
  keyDirection: Vec3;
  /** Unit vector towards the sun, or towards its afterglow once it has set. */
  sunDirection: Vec3;
  /** Brightness of the sun's disc, 0 when it is not shown. */
  sunDisc: number;
  moonDirection: Vec3;
  /** Brightness of the moon and of the stars, 0 when they are not shown. */
  moon: number;
  stars: number;
  cloudLit: Rgb;
  cloudShade: Rgb;
  /** The share of the sky that clouds cover, from 0 to 1. */
  cloudCover: number;
  /** Lifts the sky's light on surfaces, as an eye adapts to the dark. */
  ambientGain: number;
  /** How much of the sky's colour its light has lost by bouncing, from 0 to 1. */
  ambientGreying: number;
  /** Haze that the weather adds, per metre. */
  haze: number;
  /** How much of the sky is the author's image, from 0 to 1. */
  image: number;
}

type Preset = Omit<Daylight, `${string}Direction` | "haze" | "image"> & {
  /** Degrees. */
  sunElevation: number;
  sunHeading: number;
  moonElevation: number;
};

/** A little to the right of a visitor who faces −Z. */
const MOON_HEADING = -12;

const PRESETS: Readonly<Record<SkyData["time"], Preset>> = {
  day: {
    zenith: [0.07, 0.25, 0.68],
    horizon: [0.55, 0.69, 0.86],
    ground: [0.27, 0.27, 0.26],
    glow: [0.2, 0.16, 0.08],
    glowTightness: 2,
    keyColor: [2.2, 2.03, 1.75],
    sunElevation: 52,
    sunHeading: 215,
    sunDisc: 24,
    moonElevation: 20,
    moon: 0,
    stars: 0,
    cloudLit: [1.05, 1.03, 1],
    cloudShade: [0.5, 0.56, 0.68],
    cloudCover: 0.42,
    ambientGain: 1.25,
    ambientGreying: 0.55,
  },
  dusk: {
    zenith: [0.005, 0.022, 0.115],
    horizon: [0.065, 0.135, 0.33],
    ground: [0.025, 0.038, 0.075],
    glow: [1.35, 0.42, -0.12],
    glowTightness: 8.5,
    keyColor: [0.22, 0.3, 0.48],
    sunElevation: 4,
    sunHeading: 35,
    sunDisc: 0,
    moonElevation: 22,
    moon: 1.5,
    stars: 0.6,
    cloudLit: [0.4, 0.19, 0.19],
    cloudShade: [0.03, 0.05, 0.14],
    cloudCover: 0.34,
    ambientGain: 1.65,
    ambientGreying: 0.2,
  },
  night: {
    zenith: [0.002, 0.005, 0.02],
    horizon: [0.014, 0.026, 0.062],
    ground: [0.006, 0.009, 0.018],
    glow: [0.008, 0.013, 0.024],
    glowTightness: 1.5,
    keyColor: [0.17, 0.23, 0.38],
    sunElevation: 30,
    sunHeading: MOON_HEADING,
    sunDisc: 0,
    moonElevation: 30,
    moon: 2.2,
    stars: 1,
    cloudLit: [0.06, 0.078, 0.125],
    cloudShade: [0.007, 0.012, 0.028],
    cloudCover: 0.3,
    ambientGain: 3.6,
    ambientGreying: 0.35,
  },
};

export function daylightOf(
  sky: Pick<SkyData, "time" | "sunHeading" | "moonHeading" | "clouds">,
): Daylight {
  const { sunElevation, sunHeading, moonElevation, ...colors } = PRESETS[sky.time];
  const moonDirection = skyDirection(sky.moonHeading ?? MOON_HEADING, moonElevation);
  // At night the moon lights the clouds and the haze in the sun's stead.
  const sunDirection =
    sky.time === "night" ? moonDirection : skyDirection(sky.sunHeading ?? sunHeading, sunElevation);
  return {
    ...colors,
    keyDirection: sky.time === "day" ? sunDirection : moonDirection,
    sunDirection,
    moonDirection,
    cloudCover: sky.clouds ?? colors.cloudCover,
    haze: 0,
    image: 0,
  };
}

/** The sky a `fraction` of the way from one to another. */
export function mixDaylight(from: Daylight, to: Daylight, fraction: number): Daylight {
  const mix = (start: number | number[], end: number | number[]): number | number[] =>
    typeof start === "number"
      ? lerp(start, end as number, fraction)
      : start.map((value, index) => lerp(value, (end as number[])[index], fraction));
  const keys = Object.keys(from) as (keyof Daylight)[];
  const mixed = Object.fromEntries(keys.map((key) => [key, mix(from[key], to[key])]));
  const daylight = { ...from, ...mixed };
  // They all lie above the horizon, so their mixes never vanish.
  for (const direction of [daylight.keyDirection, daylight.sunDirection, daylight.moonDirection]) {
    vec3.normalize(direction, direction);
  }
  return daylight;
}

/** The clear sky's radiance along a unit direction, without sun, moon, stars or clouds. */
export function skyRadiance(daylight: Daylight, [x, y, z]: Readonly<Vec3>, out: Rgb): Rgb {
  const [sunX, , sunZ] = daylight.sunDirection;
  const towardsSun = 0.5 + (0.5 * (x * sunX + z * sunZ)) / (Math.hypot(sunX, sunZ) || 1);
  const glow = towardsSun ** 3 * Math.exp(-Math.abs(y) * daylight.glowTightness);
  const aloft = 1 - Math.exp(-Math.max(y, 0) * 4);
  const below = smoothstep(-0.02, 0.3, -y);
  for (let channel = 0; channel < 3; channel++) {
    const above = lerp(daylight.horizon[channel], daylight.zenith[channel], aloft);
    out[channel] = lerp(above + daylight.glow[channel] * glow, daylight.ground[channel], below);
  }
  return out;
}

/** The unit vector at a heading and an elevation, both in degrees. */
export function skyDirection(heading: number, elevation: number): Vec3 {
  const [x, , z] = headingToDirection(heading);
  const angle = elevation * RADIANS_PER_DEGREE;
  return [x * Math.cos(angle), Math.sin(angle), z * Math.cos(angle)];
}
