import type { Rgb } from "../../core/color";

/** Wavelengths that stand for the three primaries, in micrometres. */
const WAVELENGTHS: Rgb = [0.63, 0.535, 0.44];
/** Planck's second radiation constant, in micrometre kelvins. */
const PLANCK_C2 = 14_388;
/** The temperature that a screen shows as white. */
const WHITE_KELVIN = 6500;

/** The colour of a black body, by Planck's law, scaled so that its strongest channel is 1. */
export function blackBodyColor(kelvin: number): Rgb {
  const radiance = WAVELENGTHS.map(
    (wavelength) =>
      Math.expm1(PLANCK_C2 / (wavelength * WHITE_KELVIN)) /
      Math.expm1(PLANCK_C2 / (wavelength * kelvin)),
  );
  const strongest = Math.max(...radiance);
  return radiance.map((channel) => channel / strongest) as Rgb;
}

/**
 * The light of a body whose `energy` runs from 0 at `cold` to 1 at `hot` kelvin. Its strength
 * follows the fourth power of temperature (Stefan and Boltzmann), from 0 to 1.
 */
export function heatGlow(energy: number, cold: number, hot: number): Rgb {
  const kelvin = cold + (hot - cold) * energy;
  const strength = hot === cold ? energy : (kelvin ** 4 - cold ** 4) / (hot ** 4 - cold ** 4);
  return blackBodyColor(kelvin).map((channel) => channel * strength) as Rgb;
}
