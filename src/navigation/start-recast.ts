import { init } from "recast-navigation";

/**
 * The library keeps one wasm instance for the whole page, and a second `init` that overlaps the
 * first replaces it under everything made so far. So every caller waits for the same start.
 */
let started: Promise<void> | undefined;

export function startRecast(): Promise<void> {
  started ??= init().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}
