import { askWorker } from "../ask-worker";
import type { PlanRequest } from "./draw-plan";
import type { FloorPlan } from "./floor-plan";

/** Draws a plan, in a worker where there are workers. */
export async function makeFloorPlan(request: PlanRequest, signal: AbortSignal): Promise<FloorPlan> {
  const start = (): Worker =>
    new Worker(new URL("./plan-worker.ts", import.meta.url), { type: "module" });
  const plan = await askWorker<FloorPlan>(start, request, signal);
  signal.throwIfAborted();
  return plan ?? (await import("./draw-plan")).drawFloorPlan(request);
}
