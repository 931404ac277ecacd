import type { SpriteName } from "../particles/sprites/names";
import { Noise } from "../particles/sprites/noise";
import { paintSprite } from "../particles/sprites/paint-sprite";

const noise = new Noise();

self.addEventListener("message", ({ data }: MessageEvent<SpriteName>) => {
  const frames = paintSprite(data, noise);
  self.postMessage(frames, { transfer: [frames.pixels.buffer] });
});
