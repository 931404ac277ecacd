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
  /** Added low in the sky on the side of the key light. */
  glow: Rgb;
  /** How tightly the glow hugs the horizon: it falls by e every 1/this of the way up. */
  glowTightness: number;
  /** The light that casts shadows: the sun, or the moon at night. */
  keyColor: Rgb;
  /** Unit vector towards the key light. */
  keyDirection: Vec3;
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
  /** Haze that the weather adds, per metre. */
  haze: number;
  /** How much of the sky is the author's image, from 0 to 1. */
  image: number;
}

type Preset = Omit<Daylight, "keyDirection" | "moonDirection" | "haze" | "image"> & {
  /** Degrees. */
  keyElevation: number;
  keyHeading: number;
  moonElevation: number;
  /** Degrees from the key light's heading. */
  moonTurn: number;
};

const PRESETS: Readonly<Record<SkyData["time"], Preset>> = {
  day: {
    zenith: [0.07, 0.25, 0.68],
    horizon: [0.55, 0.69, 0.86],
    ground: [0.27, 0.27, 0.26],
    glow: [0.2, 0.16, 0.08],
    glowTightness: 2,
    keyColor: [2.2, 2.03, 1.75],
    keyElevation: 52,
    keyHeading: 215,
    sunDisc: 24,
    moonElevation: 20,
    moonTurn: 0,
    moon: 0,
    stars: 0,
    cloudLit: [1.05, 1.03, 1],
    cloudShade: [0.5, 0.56, 0.68],
    cloudCover: 0.42,
    ambientGain: 1.25,
  },
  dusk: {
    zenith: [0.012, 0.035, 0.135],
    horizon: [0.12, 0.15, 0.31],
    ground: [0.035, 0.04, 0.065],
    glow: [1, 0.38, 0],
    glowTightness: 7.5,
    keyColor: [1.15, 0.56, 0.25],
    keyElevation: 9,
    keyHeading: 55,
    sunDisc: 0,
    moonElevation: 25,
    moonTurn: -80,
    moon: 1.5,
    stars: 0.35,
    cloudLit: [0.72, 0.3, 0.2],
    cloudShade: [0.05, 0.06, 0.15],
    cloudCover: 0.34,
    ambientGain: 1.9,
  },
  night: {
    zenith: [0.002, 0.005, 0.02],
    horizon: [0.014, 0.026, 0.062],
    ground: [0.006, 0.009, 0.018],
    glow: [0.008, 0.013, 0.024],
    glowTightness: 1.5,
    keyColor: [0.17, 0.23, 0.38],
    keyElevation: 30,
    keyHeading: -25,
    sunDisc: 0,
    moonElevation: 30,
    moonTurn: 0,
    moon: 2.2,
    stars: 1,
    cloudLit: [0.06, 0.078, 0.125],
    cloudShade: [0.007, 0.012, 0.028],
    cloudCover: 0.3,
    ambientGain: 3.6,
  },
};

export function daylightOf(sky: Pick<SkyData, "time" | "sunHeading" | "clouds">): Daylight {
  const { keyElevation, keyHeading, moonElevation, moonTurn, ...colors } = PRESETS[sky.time];
  const heading = sky.sunHeading ?? keyHeading;
  return {
    ...colors,
    keyDirection: skyDirection(heading, keyElevation),
    moonDirection: skyDirection(heading + moonTurn, moonElevation),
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
  // Both lie above the horizon, so their mix never vanishes.
  vec3.normalize(daylight.keyDirection, daylight.keyDirection);
  vec3.normalize(daylight.moonDirection, daylight.moonDirection);
  return daylight;
}

/** The clear sky's radiance along a unit direction, without sun, moon, stars or clouds. */
export function skyRadiance(daylight: Daylight, [x, y, z]: Readonly<Vec3>, out: Rgb): Rgb {
  const [keyX, , keyZ] = daylight.keyDirection;
  const towardsKey = 0.5 + (0.5 * (x * keyX + z * keyZ)) / (Math.hypot(keyX, keyZ) || 1);
  const glow = towardsKey ** 3 * Math.exp(-Math.abs(y) * daylight.glowTightness);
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
