import type { HavokPhysicsWithBindings } from "@babylonjs/havok";
import { EmberwalkError, messageOf } from "../core/error";

export type Havok = HavokPhysicsWithBindings;

/** Starts a Havok instance of its own, whose memory goes when the last reference to it does. */
export async function loadHavok(): Promise<Havok> {
  try {
    const { default: startHavok } = await import("@babylonjs/havok");
    // On a page Havok fetches its wasm from beside the bundle, where the bundler puts it.
    return await startHavok({ wasmBinary: readWasmInNode() });
  } catch (cause) {
    throw new EmberwalkError(
      {
        message: `The collision engine did not load (${messageOf(cause)}).`,
        hint: "Check the connection, and that the site's .wasm files were uploaded with it.",
      },
      { cause },
    );
  }
}

/** Node cannot fetch a file. Its modules are looked up at run time, so no bundler follows them. */
function readWasmInNode(): ArrayBuffer | undefined {
  const node = globalThis.process as NodeJS.Process | undefined;
  if (!node?.getBuiltinModule) return undefined;
  const packages = node.getBuiltinModule("node:module").createRequire(import.meta.url);
  const file = packages.resolve("@babylonjs/havok/lib/esm/HavokPhysics.wasm");
  return new Uint8Array(node.getBuiltinModule("node:fs").readFileSync(file)).buffer;
}
