/** Hears how far some long work has come, from 0 to 1. */
export type Progress = (fraction: number) => void;

/** The progress of one stage, which takes the whole from `start` to `end`. */
export function stage(whole: Progress | undefined, start: number, end: number): Progress {
  return (fraction) => whole?.(start + (end - start) * fraction);
}
