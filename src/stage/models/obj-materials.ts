import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import {
  Texture,
  type ITextureCreationOptions,
} from "@babylonjs/core/Materials/Textures/texture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { ModelFiles } from "../../core/model-files";
import type { ObjMaterial } from "../../mesh/mtl";
import type { MeshPart } from "../../mesh/obj-parts";

type TextureMap = NonNullable<ObjMaterial["maps"]["diffuse"]>;

/** Warm grey plaster, in linear RGB, for faces that have no material. */
const BARE_COLOR = [0.56, 0.53, 0.48];
const BARE_ROUGHNESS = 0.85;

/** Makes PBR materials for an OBJ's parts, and tracks their images until all have decoded. */
export class ObjMaterials {
  private readonly decoding: Promise<void>[] = [];
  /** Babylon caches images by address; this keeps one load's apart from another's. */
  private readonly root: string;

  constructor(
    private readonly files: ModelFiles,
    private readonly scene: Scene,
  ) {
    this.root = `data:model-${scene.getUniqueId()}/`;
  }

  create(part: MeshPart): PBRMaterial {
    const material = new PBRMaterial(part.material?.name ?? part.name, this.scene);
    // OBJ files come in either winding, often mixed, so both sides are drawn and lit.
    material.backFaceCulling = false;
    material.twoSidedLighting = true;
    material.unlit = part.topology !== "triangles";
    material.metallic = part.material?.metallic ?? 0;
    material.roughness = part.material?.roughness ?? BARE_ROUGHNESS;
    if (part.material) this.paint(material, part.material, part.uvs !== undefined);
    else if (!part.colors) material.albedoColor.fromArray(BARE_COLOR);
    return material;
  }

  async loaded(): Promise<void> {
    await Promise.all(this.decoding);
  }

  private paint(material: PBRMaterial, source: ObjMaterial, hasUvs: boolean): void {
    material.albedoColor.fromArray(source.diffuse);
    material.emissiveColor.fromArray(source.emissive);
    material.alpha = source.opacity;
    if (!hasUvs) return;
    const { diffuse, emissive, opacity, normal, roughness, metallic } = source.maps;
    if (diffuse) {
      material.albedoTexture = this.texture(diffuse);
      // Exporters leave a grey or black Kd beside a colour map, and mean the map alone.
      material.albedoColor.setAll(1);
    }
    if (emissive) {
      material.emissiveTexture = this.texture(emissive);
      if (source.emissive.every((value) => value === 0)) material.emissiveColor.setAll(1);
    }
    if (opacity) {
      material.opacityTexture = this.texture(opacity);
      material.opacityTexture.getAlphaFromRGB = opacity.path !== diffuse?.path;
    }
    if (normal) {
      material.bumpTexture = this.texture(normal);
      material.bumpTexture.level = normal.strength;
      material.invertNormalMapX = true;
    }
    if (roughness) {
      material.microSurfaceTexture = this.texture(roughness);
      material.roughness = 1;
    }
    if (metallic) {
      material.metallicTexture = this.texture(metallic);
      material.useRoughnessFromMetallicTextureAlpha = false;
      material.metallic = 1;
    }
  }

  private texture(map: TextureMap): Texture {
    let settle: ITextureCreationOptions = {};
    const decoded = new Promise<void>((resolve, reject) => {
      settle = { onLoad: resolve, onError: () => reject(new Error(`${map.path} is damaged`)) };
    });
    this.decoding.push(decoded);
    const buffer = this.files.resources.get(map.path);
    const texture = new Texture(this.root + map.path, this.scene, { buffer, ...settle });
    [texture.uScale, texture.vScale] = map.scale;
    [texture.uOffset, texture.vOffset] = map.offset;
    if (map.clamp) texture.wrapU = texture.wrapV = Texture.CLAMP_ADDRESSMODE;
    return texture;
  }
}
