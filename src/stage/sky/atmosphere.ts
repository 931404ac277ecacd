import { vec3 } from "gl-matrix";
import type { Rgb } from "../../core/color";
import { directionToHeading, RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import { clamp, smoothstep } from "../../core/scalar";
import type { SkyConditions, SkyData } from "../../scene-file/sections/sky";
import { daylightOf, mixDaylight, skyDirection, skyRadiance, type Daylight } from "./daylight";
import type { Haze } from "./haze";
import type { Panorama } from "./panorama";
import { underWeather } from "./weather";

export const SKY_CHANGE_SECONDS = 2.5;
/** An image's sun is held within these degrees of elevation, where shadows read well. */
const IMAGE_ELEVATIONS = [8, 80] as const;
/** An image is as bright as its author made it, so its light is not lifted as a dark preset's is. */
const IMAGE_AMBIENT = { ambientGain: 1.25, ambientGreying: 0.4 };
const NO_LAYER: Haze["layer"] = { density: 0, level: 0, thickness: 1 };

/** The state of the sky and the air, as it passes from one time and weather to another. */
export class Atmosphere {
  conditions: SkyConditions;
  daylight: Daylight;
  /** Radians about +Y by which the author's image is turned. */
  readonly imageTurn: number = 0;
  private change?: { from: Daylight; to: Daylight; start: number };

  constructor(
    public settings: SkyData,
    readonly image?: Panorama,
  ) {
    if (image && settings.sunHeading !== undefined) {
      const degrees = settings.sunHeading - headingOf(image);
      this.imageTurn = degrees * RADIANS_PER_DEGREE;
    }
    this.conditions = { time: settings.time, weather: settings.weather };
    this.daylight = this.daylightUnder(this.conditions);
  }

  get haze(): Haze {
    const { fog, heightFog = NO_LAYER } = this.settings;
    return { color: this.daylight.horizon, density: fog + this.daylight.haze, layer: heightFog };
  }

  /** Takes up other settings at once. An image stays as it is, and as it is turned. */
  restyle(settings: SkyData): void {
    this.settings = settings;
    this.conditions = { time: settings.time, weather: settings.weather };
    this.daylight = this.daylightUnder(this.conditions);
    this.change = undefined;
  }

  /** Starts a change at `time` seconds on the walkthrough's clock, from the sky as it is then. */
  changeTo(conditions: SkyConditions, time: number): void {
    this.update(time);
    this.conditions = conditions;
    this.change = { from: this.daylight, to: this.daylightUnder(conditions), start: time };
  }

  /** Brings `daylight` up to `time`. It stays the same object while nothing changes. */
  update(time: number): void {
    if (!this.change) return;
    const { from, to, start } = this.change;
    const fraction = smoothstep(0, SKY_CHANGE_SECONDS, time - start);
    this.daylight = fraction < 1 ? mixDaylight(from, to, fraction) : to;
    if (fraction === 1) this.change = undefined;
  }

  /** The sky's radiance along a unit direction, without sun, moon, stars or clouds. */
  radiance(direction: Readonly<Vec3>, out: Rgb): Rgb {
    const { daylight, image } = this;
    skyRadiance(daylight, direction, out);
    if (image) vec3.lerp(out, out, image.radiance(direction, this.imageTurn), daylight.image);
    return out;
  }

  private daylightUnder({ time, weather }: SkyConditions): Daylight {
    const { settings, image } = this;
    const generated = underWeather(daylightOf({ ...settings, time }), weather);
    if (!image || time !== settings.time || weather !== settings.weather) return generated;
    const heading = settings.sunHeading ?? headingOf(image);
    const elevation = Math.asin(image.brightest[1]) / RADIANS_PER_DEGREE;
    return {
      ...generated,
      image: 1,
      horizon: image.horizon,
      keyDirection: skyDirection(heading, clamp(elevation, ...IMAGE_ELEVATIONS)),
      ...IMAGE_AMBIENT,
    };
  }
}

function headingOf({ brightest: [x, , z] }: Panorama): number {
  return directionToHeading(x, z);
}
