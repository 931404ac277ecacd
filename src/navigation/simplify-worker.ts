import type { TriangleSoup } from "../core/geometry";
import { simplifySoup } from "./simplify-soup";

// On a failure the page does the work itself, and so meets the error where it can be reported.
self.addEventListener("message", ({ data }: MessageEvent<TriangleSoup>) => {
  simplifySoup(data).then(
    (soup) => self.postMessage(soup),
    () => self.postMessage(undefined),
  );
});
