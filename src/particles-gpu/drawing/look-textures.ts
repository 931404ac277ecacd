import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { RawTexture2DArray } from "@babylonjs/core/Materials/Textures/rawTexture2DArray.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { LAYER_LAYOUT, type LookTable } from "../../particles/look/look-table";
import { PAGE_SIZE, type SpriteAtlas } from "../../particles/sprites/atlas";
import { DataTexture } from "./data-texture";

/** Keeps the GPU's copies of the look table and the sprite atlas up to date. */
export class LookTextures {
  private readonly layers: DataTexture;
  private readonly looks: DataTexture;
  private sprites?: RawTexture2DArray;
  private readonly uploaded = { layers: -1, looks: -1, sprites: -1 };

  constructor(
    private readonly scene: Scene,
    private readonly table: LookTable,
    private readonly atlas: SpriteAtlas,
  ) {
    const { LAYERS_ACROSS, LAYER_TEXELS, LOOKS_ACROSS, LOOK_TEXELS } = LAYER_LAYOUT;
    this.layers = new DataTexture(scene.getEngine(), "floats", LAYERS_ACROSS * LAYER_TEXELS);
    this.looks = new DataTexture(scene.getEngine(), "floats", LOOKS_ACROSS * LOOK_TEXELS);
  }

  refresh(): void {
    const { table, atlas, uploaded } = this;
    if (uploaded.layers !== table.layersVersion) this.layers.upload(table.layers);
    if (uploaded.looks !== table.looksVersion) this.looks.upload(table.looks);
    if (uploaded.sprites !== atlas.version) this.uploadSprites();
    uploaded.layers = table.layersVersion;
    uploaded.looks = table.looksVersion;
    uploaded.sprites = atlas.version;
  }

  bind(effect: Effect): void {
    effect.setTexture("layers", this.layers.texture);
    effect.setTexture("looks", this.looks.texture);
    effect.setTexture("sprites", this.sprites ?? null);
  }

  dispose(): void {
    this.layers.dispose();
    this.looks.dispose();
    this.sprites?.dispose();
  }

  private uploadSprites(): void {
    const { atlas, scene } = this;
    const size = [PAGE_SIZE, PAGE_SIZE, atlas.pageCount] as const;
    const format = Constants.TEXTUREFORMAT_RGBA;
    this.sprites?.dispose();
    this.sprites = new RawTexture2DArray(atlas.pixels(), ...size, format, scene, true, false);
    this.sprites.name = "particle sprites";
    this.sprites.anisotropicFilteringLevel = 1;
    this.sprites.wrapU = Constants.TEXTURE_CLAMP_ADDRESSMODE;
    this.sprites.wrapV = Constants.TEXTURE_CLAMP_ADDRESSMODE;
  }
}
