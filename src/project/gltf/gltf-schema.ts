/** The parts of glTF 2.0 that a loader relies on, or that we read. Other fields pass through. */
import * as z from "zod";

export const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
export const FLOAT = 5126;

export const COMPONENT_COUNTS = {
  SCALAR: 1,
  VEC2: 2,
  VEC3: 3,
  VEC4: 4,
  MAT2: 4,
  MAT3: 9,
  MAT4: 16,
};

/** The primitive modes that make surfaces; those below are points and lines. */
export const MODE = { triangles: 4, strip: 5, fan: 6 };

const whole = z.int().min(0);
const offset = whole.default(0);
const indexByName = z.record(z.string(), whole);
const numbers = (length: number): z.ZodOptional<z.ZodArray<z.ZodNumber>> =>
  z.array(z.number()).length(length).optional();
const name = z.string().optional().catch(undefined);

const sparse = z.looseObject({
  count: whole,
  indices: z.looseObject({
    bufferView: whole,
    byteOffset: offset,
    componentType: z.literal([5121, 5123, 5125]),
  }),
  values: z.looseObject({ bufferView: whole, byteOffset: offset }),
});

const accessor = z.looseObject({
  bufferView: whole.optional(),
  byteOffset: offset,
  componentType: z.literal([5120, 5121, 5122, 5123, 5125, 5126]),
  type: z.enum(["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]),
  count: whole,
  sparse: sparse.optional(),
});

const bufferRange = z.looseObject({ buffer: whole, byteOffset: offset, byteLength: whole });

const packedRange = bufferRange.extend({ count: whole, byteStride: whole });

const bufferView = bufferRange.extend({
  byteStride: whole.optional(),
  extensions: z.looseObject({ EXT_meshopt_compression: packedRange.optional() }).optional(),
});

const primitive = z.looseObject({
  attributes: indexByName,
  indices: whole.optional(),
  material: whole.optional(),
  mode: whole.max(MODE.fan).default(MODE.triangles),
  targets: z.array(indexByName).default([]),
  extensions: z
    .looseObject({ KHR_draco_mesh_compression: z.looseObject({ bufferView: whole }).optional() })
    .optional(),
});

const node = z.looseObject({
  name,
  children: z.array(whole).default([]),
  mesh: whole.optional(),
  skin: whole.optional(),
  camera: whole.optional(),
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  extensions: z
    .looseObject({
      KHR_lights_punctual: z.looseObject({ light: whole }).optional(),
      EXT_mesh_gpu_instancing: z.looseObject({ attributes: indexByName }).optional(),
    })
    .optional(),
});

const animation = z.looseObject({
  name,
  channels: z.array(
    z.looseObject({
      sampler: whole,
      target: z.looseObject({ node: whole.optional(), path: z.string() }),
    }),
  ),
  samplers: z.array(z.looseObject({ input: whole, output: whole })),
});

const imageUser = z.looseObject({ source: whole.optional() });

const texture = imageUser.extend({
  sampler: whole.optional(),
  extensions: z.record(z.string(), imageUser).optional(),
});

const typed = z.looseObject({ name, type: z.string() });

export const gltfSchema = z.looseObject({
  extensionsUsed: list(z.string()),
  extensionsRequired: list(z.string()),
  scene: whole.optional(),
  scenes: list(z.looseObject({ nodes: list(whole) })),
  nodes: list(node),
  meshes: list(z.looseObject({ primitives: z.array(primitive) })),
  skins: list(z.looseObject({ joints: z.array(whole), inverseBindMatrices: whole.optional() })),
  animations: list(animation),
  cameras: list(typed),
  materials: list(z.looseObject({ name })),
  textures: list(texture),
  samplers: list(z.looseObject({})),
  images: list(z.looseObject({ name, uri: z.string().optional(), bufferView: whole.optional() })),
  accessors: list(accessor),
  bufferViews: list(bufferView),
  buffers: list(z.looseObject({ uri: z.string().optional(), byteLength: whole })),
  extensions: z
    .looseObject({ KHR_lights_punctual: z.looseObject({ lights: list(typed) }).optional() })
    .optional(),
});

/** A glTF file's JSON, with every list present. */
export type Gltf = z.output<typeof gltfSchema>;
export type GltfAccessor = z.output<typeof accessor>;
export type GltfPrimitive = z.output<typeof primitive>;

function list<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).default([]);
}
