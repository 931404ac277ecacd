const FIRST_WAIT_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 300;

/** Seconds to wait after some failures in a row: 1, 2, 4 and so on, up to five minutes. */
export function backOffSeconds(failures: number): number {
  return Math.min(FIRST_WAIT_SECONDS * 2 ** (failures - 1), LONGEST_WAIT_SECONDS);
}
