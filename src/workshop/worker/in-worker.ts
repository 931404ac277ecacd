import { EmberwalkError } from "../../core/error";
import type { Perform, Reply } from "./protocol";

const STOPPED = {
  message: "The workshop's worker stopped, or could not be loaded.",
  hint: "Check the connection, or try a smaller model.",
};

/** Does tasks in a worker. Cancelling ends the worker, so even a method that never yields stops. */
export function inWorker(): Perform {
  let worker: Worker | undefined;
  return (name, request, { signal, onProgress }) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      worker ??= new Worker(new URL("./workshop.worker.ts", import.meta.url), { type: "module" });
      const stop = (reason: Error): void => {
        worker?.terminate();
        worker = undefined;
        reject(reason);
      };
      const onAbort = (): void => stop(signal.reason as Error);
      signal.addEventListener("abort", onAbort, { once: true });
      worker.onerror = () => stop(new EmberwalkError(STOPPED));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) return onProgress(data.progress);
        signal.removeEventListener("abort", onAbort);
        if ("problems" in data) reject(new EmberwalkError(data.problems));
        else resolve(data.answer as never);
      };
      worker.postMessage([name, request]);
    });
}
