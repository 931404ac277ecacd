// Reads, writes and runs methods for the workshop page, which so stays responsive.
import { EmberwalkError, messageOf } from "../../core/error";
import type { Reply, Requests, TaskName } from "./protocol";
import { createTasks } from "./tasks";

/** Progress is told in steps of this share. */
const PROGRESS_STEP = 0.01;

async function importText(text: string): Promise<unknown> {
  const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  try {
    return (await import(/* webpackIgnore: true */ address)) as unknown;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** From the copy that scenes use. It is a classic script, so it is given an export. */
async function loadDraco(): Promise<unknown> {
  const script = new URL(
    "@babylonjs/core/assets/Draco/draco_wasm_wrapper_gltf.js",
    import.meta.url,
  );
  const binary = new URL("@babylonjs/core/assets/Draco/draco_decoder_gltf.wasm", import.meta.url);
  const text = await (await fetch(script)).text();
  const loaded = await importText(`${text}\nexport default DracoDecoderModule;`);
  const start = (loaded as { default: (options: object) => Promise<unknown> }).default;
  return start({ wasmBinary: await (await fetch(binary)).arrayBuffer() });
}

const tasks = createTasks({ loadDraco, importText });

async function answer<Name extends TaskName>(name: Name, request: Requests[Name]): Promise<void> {
  const reply = (message: Reply): void => postMessage(message);
  let told = 0;
  const onProgress = (fraction: number): void => {
    if (!(Math.abs(fraction - told) >= PROGRESS_STEP)) return;
    told = fraction;
    reply({ progress: fraction });
  };
  try {
    reply({ answer: await tasks[name](request, onProgress) });
  } catch (error) {
    const isOurs = error instanceof EmberwalkError;
    reply({ problems: isOurs ? error.problems : [{ message: messageOf(error) }] });
  }
}

addEventListener("message", (event: MessageEvent<[TaskName, Requests[TaskName]]>) => {
  void answer(...event.data);
});
