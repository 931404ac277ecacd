/** Long work that can pause wherever it yields. */
export type Work<Result = void> = Generator<void, Result>;

/** How long work keeps the thread before it lets the page draw, in milliseconds. */
const SLICE_MILLISECONDS = 12;

/** Does the work a slice at a time, so that the page stays alive. */
export async function inSlices<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  let sliceStart = performance.now();
  for (;;) {
    const progress = work.next();
    if (progress.done) return progress.value;
    if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
      await nextTask();
      signal?.throwIfAborted();
      sliceStart = performance.now();
    }
  }
}

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const progress = work.next();
    if (progress.done) return progress.value;
  }
}

/** Lets the page draw and answer. A message, unlike a timer, is not slowed down in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
