import { EmberwalkError } from "../core/error";

/** The most that one character may hold: far above real use, and checked before allocating. */
export const MOST = {
  vertices: 20_000_000,
  triangles: 40_000_000,
  joints: 4096,
  "morph targets": 1024,
  /** Vertices times morph targets. */
  "morphed vertices": 100_000_000,
  materials: 65_535,
};

export function checkLimit(what: keyof typeof MOST, count: number, file?: string): void {
  if (count <= MOST[what]) return;
  const [found, most] = [count, MOST[what]].map((each) => each.toLocaleString("en"));
  throw new EmberwalkError({
    file,
    message: `The model has ${found} ${what}, and a character may have ${most}.`,
    hint: "Split it, or make it simpler.",
  });
}
