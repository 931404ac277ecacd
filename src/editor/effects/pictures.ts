/** Each is written out, as the bundler finds a file only by its whole path. */
const PICTURES: Partial<Record<string, URL>> = {
  light: new URL("../../../docs/images/effects/light.webp", import.meta.url),
  fire: new URL("../../../docs/images/effects/fire.webp", import.meta.url),
  smoke: new URL("../../../docs/images/effects/smoke.webp", import.meta.url),
  fireworks: new URL("../../../docs/images/effects/fireworks.webp", import.meta.url),
  fountain: new URL("../../../docs/images/effects/fountain.webp", import.meta.url),
  waterfall: new URL("../../../docs/images/effects/waterfall.webp", import.meta.url),
  rain: new URL("../../../docs/images/effects/rain.webp", import.meta.url),
  snow: new URL("../../../docs/images/effects/snow.webp", import.meta.url),
  fog: new URL("../../../docs/images/effects/fog.webp", import.meta.url),
  clouds: new URL("../../../docs/images/effects/clouds.webp", import.meta.url),
  fireflies: new URL("../../../docs/images/effects/fireflies.webp", import.meta.url),
  explosion: new URL("../../../docs/images/effects/explosion.webp", import.meta.url),
};

/** The address of a built-in effect's picture. */
export function effectPicture(name: string): string | undefined {
  return Object.hasOwn(PICTURES, name) ? PICTURES[name]?.href : undefined;
}
