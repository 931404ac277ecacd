import { drawFloorPlan, type PlanRequest } from "./draw-plan";

self.addEventListener("message", ({ data }: MessageEvent<PlanRequest>) => {
  self.postMessage(drawFloorPlan(data));
});
