import { messageOf } from "../../core/error";

/**
 * Keeps the screen on until the signal aborts. The browser takes the lock back whenever the page
 * is hidden, so it is asked for again when the page shows, and at a touch if it was refused.
 */
export function stayAwake(onRefused: (reason: string) => void, signal: AbortSignal): void {
  if (!("wakeLock" in navigator)) return onRefused("it needs localhost or HTTPS");
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let hasTold = false;
  const hold = async (): Promise<WakeLockSentinel | undefined> => {
    try {
      const sentinel = await navigator.wakeLock.request("screen");
      sentinel.addEventListener("release", () => (lock = undefined));
      return sentinel;
    } catch (error) {
      if (!hasTold) onRefused(messageOf(error));
      hasTold = true;
      return (lock = undefined);
    }
  };
  const ask = (): void => {
    if (!document.hidden) lock ??= hold();
  };
  ask();
  document.addEventListener("visibilitychange", ask, { signal });
  addEventListener("pointerup", ask, { capture: true, signal });
  signal.addEventListener("abort", () => void lock?.then((sentinel) => sentinel?.release()));
}
