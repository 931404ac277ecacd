import type { SynthName } from "../built-in";
import { makeTakes } from "./make-takes";

self.addEventListener("message", ({ data }: MessageEvent<SynthName>) => {
  self.postMessage(makeTakes(data));
});
