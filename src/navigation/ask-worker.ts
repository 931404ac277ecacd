/**
 * Starts a worker, asks it one thing and ends it. Undefined once the signal aborts, and where no
 * worker can run: in Node, or on a page whose policy forbids them.
 */
export async function askWorker<Reply>(
  start: () => Worker,
  request: unknown,
  signal?: AbortSignal,
): Promise<Reply | undefined> {
  let worker: Worker;
  try {
    worker = start();
  } catch {
    return undefined;
  }
  const listening = new AbortController();
  try {
    return await new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.onerror = () => resolve(undefined);
      signal?.addEventListener("abort", () => resolve(undefined), { signal: listening.signal });
      worker.postMessage(request);
    });
  } finally {
    listening.abort();
    worker.terminate();
  }
}
