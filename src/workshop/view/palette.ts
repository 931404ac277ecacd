import { linearColor, type Rgb } from "../../core/color";

export const ACCENT = "#ffab52";
export const CLAY = "#c3c0ba";
export const INK = "#f4f3f0";
export const SHADE = "#101116";
export const AXIS_COLORS = ["#ff7a78", "#8bdc74", "#72b1ff"];

/** For segments and joints. Neighbours in the list are far apart in hue. */
const LABEL_COLORS = [
  ...["#5aa9e6", "#f29e4c", "#6fcf97", "#e86a92", "#a78bfa", "#f2d95c", "#3fc1c9"],
  ...["#e4694e", "#a3c95a", "#d98ad9", "#6c7fe0", "#c9a27a", "#9fdcd0"],
  ...["#b4532a", "#2f6fae", "#b03d68", "#2f8f5b", "#a8892a", "#7350c9", "#d9d2c0"],
  ...["#1f8188", "#f7b6c6", "#6b8a2c", "#b9d4f7", "#8a5f3c", "#93479a"],
];

/** In sRGB. */
export function labelColor(label: number): string {
  return LABEL_COLORS[Math.abs(label) % LABEL_COLORS.length];
}

/** Gives the linear colour of a label. */
export function linearLabelColors(): (label: number) => Rgb {
  const colors = LABEL_COLORS.map(linearColor);
  return (label) => colors[Math.abs(label) % colors.length];
}
