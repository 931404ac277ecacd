/** Draco's decoder, as Node loads it. */
export async function loadDraco(): Promise<unknown> {
  return (await import("draco3dgltf")).default.createDecoderModule();
}
