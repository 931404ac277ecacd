import type { JSX } from "preact";
import { linearColor, type Rgb } from "../../core/color";
import { lerp } from "../../core/scalar";
import { sampleCurve, sampleGradient } from "../../particles/look/curve";
import { blackBodyColor } from "../../particles/look/heat";
import type { Look } from "../../particles/look/schema";
import { hexOf } from "./keys/key-edits";

const SAMPLES = 12;

/** The colours that a layer's particles go through, from the foot up. */
export function Swatch({ look }: { look: Look | undefined }): JSX.Element {
  const backgroundImage = look && `linear-gradient(to top, ${colorsOverLife(look).join()})`;
  return <i class="fx-swatch" style={{ backgroundImage }} />;
}

/** Evenly spaced from birth to death, with the hue of its heat, and its palette's colours in turn. */
export function colorsOverLife({ color, heat, palette = ["#ffffff"] }: Look): string[] {
  return Array.from({ length: SAMPLES }, (_, index) => {
    const at = index / (SAMPLES - 1);
    const glow = heat && blackBodyColor(lerp(heat.cold, heat.hot, sampleCurve(heat.energy, at)));
    const chosen = linearColor(palette[Math.floor((index / SAMPLES) * palette.length)]);
    const multiplied = sampleGradient(color, at).map(
      (value, channel) => value * (glow?.[channel] ?? 1) * chosen[channel],
    );
    return hexOf(multiplied as Rgb);
  });
}
