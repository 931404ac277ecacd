import { writeGlb } from "../algorithms/formats/gltf/write-gltf";
import { readVcc } from "../algorithms/formats/vcc/vcc";
import type { Problem } from "../core/error";

/** A VCC file as the GLB that a renderer loads. */
export async function vccAsGlb(
  bytes: Uint8Array,
  path: string,
): Promise<{ glb: Uint8Array; warnings: Problem[] }> {
  const { character, warnings } = readVcc(bytes, path);
  return { glb: await writeGlb(character), warnings };
}
