import type { Environment } from "../../stage/environment/environment";

interface ModelFigures {
  triangles: number;
  materials: number;
  textures: number;
  /** The longest side of any, in pixels. */
  largestTexture: number;
  /** Were they uncompressed, with their mip levels. */
  textureBytes: number;
}

const BYTES_PER_TEXEL = 4 * (4 / 3);
/** The slots that a model file fills. A material also holds textures of the stage's own. */
const SLOTS = ["albedo", "bump", "metallic", "emissive", "ambient", "lightmap", "opacity"];

/** Counts what an environment is made of. */
export function modelFigures({ meshes }: Environment): ModelFigures {
  const materials = new Set(meshes.flatMap(({ material }) => material ?? []));
  const own = [...materials].flatMap((material) =>
    material
      .getActiveTextures()
      .filter((each) => SLOTS.some((slot) => Reflect.get(material, `${slot}Texture`) === each)),
  );
  const images = [...new Set(own.flatMap((texture) => texture.getInternalTexture() ?? []))];
  return {
    triangles: meshes.reduce(
      (sum, mesh) => sum + Math.floor((mesh.getTotalIndices() || mesh.getTotalVertices()) / 3),
      0,
    ),
    materials: materials.size,
    textures: images.length,
    largestTexture: Math.max(0, ...images.flatMap(({ width, height }) => [width, height])),
    textureBytes: images.reduce(
      (sum, { width, height }) => sum + width * height * BYTES_PER_TEXEL,
      0,
    ),
  };
}
