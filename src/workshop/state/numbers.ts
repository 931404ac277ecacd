/** Numbers and names as the page shows them. */
import { kebabCase } from "../../algorithms/method";

/** A count in full, and anything else to a few digits. */
export function short(value: number, digits = 4): string {
  if (!Number.isFinite(value)) return "none";
  const isTiny = value !== 0 && Math.abs(value) < 1e-3;
  const options = Number.isInteger(value) ? {} : { maximumSignificantDigits: digits };
  const text = isTiny ? value.toExponential(1) : (value + 0).toLocaleString("en", options);
  return text.replaceAll("-", "−");
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(share < 0.1 ? 2 : 1)}%`;
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000
    ? `${short(milliseconds, 3)} ms`
    : `${short(milliseconds / 1000, 3)} s`;
}

/** "maxAngle" and "max-angle" as "Max angle". */
export function labelOf(name: string): string {
  if (/^(ik|ccd|fabrik)$/.test(name)) return name.toUpperCase();
  const words = kebabCase(name).replaceAll("-", " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "geodesic.exact" as "Exact". */
export function methodLabelOf(name: string): string {
  return labelOf(name.slice(name.indexOf(".") + 1));
}
