// Decodes KTX2 textures with the Basis Universal transcoder. It answers the messages that
// Babylon's KhronosTextureContainer2 sends to its workers.
import { messageOf } from "../../core/error";
import { transcodeKtx2, type BasisModule, type GpuFormats } from "./ktx2-transcode";

interface TranscoderScript {
  default: (options: { locateFile(): string }) => Promise<BasisModule>;
}

interface Request {
  action: string;
  data: Uint8Array;
  caps: GpuFormats;
  /** From `limitKtx2`. */
  options: { largestSide: number };
}

async function startTranscoder(): Promise<BasisModule> {
  const script = new URL("@babylonjs/core/assets/Basis/basis_transcoder.js", import.meta.url);
  const binary = new URL("@babylonjs/core/assets/Basis/basis_transcoder.wasm", import.meta.url);
  // It is a classic script, which a module worker can import only once it has an export.
  const text = await (await fetch(script)).text();
  const asModule = new Blob([text, "\nexport default BASIS;"], { type: "text/javascript" });
  const address = URL.createObjectURL(asModule);
  const loaded = (await import(/* webpackIgnore: true */ address)) as TranscoderScript;
  const basis = await loaded.default({ locateFile: () => binary.href });
  basis.initializeBasis();
  return basis;
}

const transcoder = startTranscoder();

async function answer({ data, caps, options }: Request): Promise<void> {
  try {
    const decodedData = transcodeKtx2(await transcoder, data, caps, options.largestSide);
    const transfer = decodedData.mipmaps.map((level) => level.data.buffer);
    postMessage({ action: "decoded", success: true, decodedData }, { transfer });
  } catch (error) {
    postMessage({ action: "decoded", success: false, msg: messageOf(error) });
  }
}

addEventListener("message", (event: MessageEvent<Request>) => {
  if (event.data.action === "decode") void answer(event.data);
});
