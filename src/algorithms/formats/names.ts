/** The formats that a character is read from and written to, by extension. */
export const CHARACTER_FORMATS = ["glb", "gltf", "vcc", "obj", "off", "coff", "bvh"] as const;

export type CharacterFormat = (typeof CHARACTER_FORMATS)[number];

/** What an image beside a model is called, so that two models in one folder do not share one. */
export function imageName(stem: string, index: number, mimeType: string): string {
  const extension = /^image\/(\w+)$/.exec(mimeType)?.[1].replace("jpeg", "jpg") ?? "bin";
  return `${stem}_${index + 1}.${extension}`;
}
