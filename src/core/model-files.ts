/** A model file with every file that it names, read into memory and found sound. */
export interface ModelFiles {
  /** The path as the author wrote it, for messages. */
  name: string;
  format: "glb" | "gltf" | "obj";
  bytes: Uint8Array;
  /**
   * Buffers, images and material libraries, keyed by the reference exactly as the file that names
   * them spells it: a glTF `uri`, an `mtllib` name, or an MTL map's path.
   */
  resources: Map<string, Uint8Array>;
}
