import { askWorker } from "../../../navigation/ask-worker";
import { SAMPLE_RATE, type SynthName } from "../built-in";
import type { Samples } from "./samples";

/** Every take of a built-in sound, made in a worker where there are workers. */
export async function synthesiseTakes(name: SynthName): Promise<AudioBuffer[]> {
  const start = (): Worker =>
    new Worker(new URL("./synth-worker.ts", import.meta.url), { type: "module" });
  const takes =
    (await askWorker<Samples[]>(start, name)) ?? (await import("./make-takes")).makeTakes(name);
  return takes.map((samples) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    return buffer;
  });
}
