import { EmberwalkError, type Problem } from "./error";

/** The most that one mesh, motion or character may hold: far above real use. */
export const MOST = {
  vertices: 20_000_000,
  triangles: 40_000_000,
  materials: 65_535,
  "morph targets": 1024,
  "vertices times morph targets": 100_000_000,
  joints: 4096,
  "levels of joints": 1000,
  "frames in a clip": 1_000_000,
  "frames times joints": 10_000_000,
  "numbers in its clips": 100_000_000,
  // OBJ and OFF declare no sizes that can be trusted, and take far more memory while they are read.
  "vertices in a text file": 10_000_000,
  "corners of faces in a text file": 30_000_000,
  "corners in one face": 10_000,
  "letters in one line": 1_000_000,
};

export type Limited = keyof typeof MOST;

/** Call it before taking memory or time for the count. */
export function checkLimit(
  what: Limited,
  count: number,
  { file, line }: Pick<Problem, "file" | "line"> = {},
): void {
  if (count <= MOST[what]) return;
  throw new EmberwalkError({
    file,
    line,
    message: `There are more than ${MOST[what].toLocaleString("en")} ${what}, which is the limit.`,
    hint: "Split it or make it simpler. If it cannot be that large, export it again.",
  });
}
