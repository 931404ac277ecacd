import { MILLISECONDS_PER_SECOND } from "../core/wait";

/**
 * Calls `frame` whenever the browser draws, until the signal aborts, with the seconds since the
 * last call. The first call, and the first after the tab was hidden, get 0.
 */
export function runFrames(frame: (seconds: number) => void, signal: AbortSignal): void {
  let previous: number | undefined;
  const onFrame = (now: number): void => {
    const seconds = (now - (previous ?? now)) / MILLISECONDS_PER_SECOND;
    previous = now;
    request = requestAnimationFrame(onFrame);
    frame(seconds);
  };
  let request = requestAnimationFrame(onFrame);
  document.addEventListener("visibilitychange", () => (previous = undefined), { signal });
  signal.addEventListener("abort", () => cancelAnimationFrame(request));
}
