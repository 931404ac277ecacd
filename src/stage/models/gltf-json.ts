/** The parts of a glTF file's JSON that are looked at before Babylon loads it. */
export interface GltfJson {
  extensionsUsed?: string[];
  nodes?: GltfNode[];
  meshes?: { primitives: GltfPrimitive[] }[];
  skins?: { joints: number[] }[];
  animations?: { channels: { target: { node?: number; path: string } }[] }[];
  accessors?: GltfAccessor[];
  bufferViews?: { byteLength: number }[];
}

export interface GltfNode {
  name?: string;
  children?: number[];
  mesh?: number;
  skin?: number;
  weights?: number[];
  camera?: number;
  extras?: unknown;
  extensions?: Record<string, unknown>;
}

interface GltfPrimitive {
  attributes: Record<string, number>;
  extensions?: { KHR_draco_mesh_compression?: { attributes: Record<string, number> } };
}

interface GltfAccessor {
  bufferView?: number;
  componentType: number;
  normalized?: boolean;
  sparse?: object;
}

export function primitivesOf({ meshes = [] }: GltfJson): GltfPrimitive[] {
  return meshes.flatMap(({ primitives }) => primitives);
}
