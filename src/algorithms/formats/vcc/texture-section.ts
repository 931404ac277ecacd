import type { Rgb } from "../../../core/color";
import { MOST } from "../../../core/model-limits";
import { TEXTURE_SLOTS, texturesOf, type Material, type Texture } from "../../character";
import type { ByteReader, ByteWriter } from "./bytes";

export interface TextureSection {
  materials: Material[];
}

type Image = Pick<Texture, "bytes" | "mimeType">;

const ALPHAS = ["opaque", "mask", "blend"] as const;
const WRAPS = ["repeat", "clamp", "mirror"] as const;

export function writeTextures(out: ByteWriter, { materials }: TextureSection): void {
  const images = texturesOf(materials);
  out.list(images, ({ mimeType, bytes }) => out.text(mimeType).blob(bytes));
  out.list(materials, (material) => {
    const { color, emissive, metallic, roughness, alphaCutoff } = material;
    out.text(material.name).f64(...color, ...emissive, metallic, roughness, alphaCutoff);
    out.f64(material.normalScale, material.occlusionStrength);
    out.u32(ALPHAS.indexOf(material.alpha)).flags(material.doubleSided, material.unlit);
    out.json(material.extras);
    const textures = TEXTURE_SLOTS.map((slot) => material.textures[slot]);
    out.flags(...textures);
    for (const { bytes, wrap, pixelated } of textures.filter((each) => each !== undefined)) {
      out.u32(images.findIndex((image) => image.bytes === bytes));
      out.u32(...wrap.map((each) => WRAPS.indexOf(each))).flags(pixelated);
    }
  });
}

export function readTextures(reader: ByteReader): TextureSection {
  const images = reader.list("images", () => ({
    mimeType: reader.text("an image's type"),
    bytes: reader.blob("an image"),
  }));
  const materials = reader.list("materials", () => readMaterial(reader, images), MOST.materials);
  return { materials };
}

function readMaterial(reader: ByteReader, images: Image[]): Material {
  const name = reader.text("a material's name");
  const color = reader.f64(4, "a material's colour") as Material["color"];
  const emissive = reader.f64(3, "a material's glow") as Rgb;
  const [metallic, roughness, alphaCutoff] = reader.f64(3, "a material's factors");
  const [normalScale, occlusionStrength] = reader.f64(2, "a material's factors");
  const alpha = reader.oneOf(ALPHAS, "a material's alpha mode");
  const [doubleSided, unlit] = reader.flags(2, "a material's flags");
  const extras = reader.json("a material's extras");
  const has = reader.flags(TEXTURE_SLOTS.length, "a material's textures");
  const textures: Material["textures"] = {};
  for (const slot of TEXTURE_SLOTS.filter((_, bit) => has[bit])) {
    textures[slot] = {
      ...reader.oneOf(images, "a texture's image"),
      wrap: [reader.oneOf(WRAPS, "a texture's wrap"), reader.oneOf(WRAPS, "a texture's wrap")],
      pixelated: reader.flags(1, "a texture's flags")[0],
    };
  }
  const factors = { metallic, roughness, alphaCutoff, normalScale, occlusionStrength };
  return { name, color, emissive, ...factors, alpha, doubleSided, unlit, textures, extras };
}
