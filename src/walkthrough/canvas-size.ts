import type { Graphics } from "../stage/engine";

/** The coarsest level of bloom needs a pixel to stand in. */
const LEAST_PIXELS = 32;

/**
 * Gives the canvas as many pixels as it covers on the screen, up to `pixelRatio` a CSS pixel.
 * @param share Of those pixels, along one side.
 */
export function fitCanvas(
  { engine, canvas, caches }: Graphics,
  pixelRatio: number,
  share = 1,
): void {
  const { maxTextureSize } = engine.getCaps();
  const longest = Math.max(canvas.clientWidth, canvas.clientHeight, 1);
  const ratio = share * Math.min(window.devicePixelRatio, pixelRatio, maxTextureSize / longest);
  const width = Math.max(Math.floor(canvas.clientWidth * ratio), LEAST_PIXELS);
  const height = Math.max(Math.floor(canvas.clientHeight * ratio), LEAST_PIXELS);
  if (width === canvas.width && height === canvas.height) return;
  engine.setSize(width, height);
  // Every render target is about to be made anew.
  caches?.dropBindGroups();
}
