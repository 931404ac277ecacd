/** The formats that a character is read from and written to, by extension. */
export const CHARACTER_FORMATS = ["glb", "gltf", "vcc", "obj", "off", "coff", "bvh"] as const;

export type CharacterFormat = (typeof CHARACTER_FORMATS)[number];
