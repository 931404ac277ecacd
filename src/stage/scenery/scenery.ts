import type { Material } from "@babylonjs/core/Materials/material.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { SceneData, SceneryData } from "../../scene-file/schema";
import type { Stage } from "../stage";
import type { Gathered } from "./gather";
import { PropBatch } from "./props/prop-batch";
import { createPropForm, type PropForm } from "./props/prop-form";
import { Setting, type Piece } from "./setting";
import { Backdrop } from "./sprites/backdrop";
import { SpriteBatch } from "./sprites/sprite-batch";
import { swayEnvironment } from "./sway/sway-environment";
import { Grove } from "./trees/grove";

/** A piece with all that it made. */
interface Built {
  piece: Piece;
  meshes: AbstractMesh[];
  materials: Material[];
  textures: BaseTexture[];
}

/** All the trees are one piece. Every other entry is a piece of its own. */
export function pieceKey(list: keyof SceneryData, id: string): string {
  return list === "trees" ? list : `${list} ${id}`;
}

/** Props, trees, sprites, backdrops and swaying plants on a stage. They are freed with its scene. */
export class Scenery {
  private readonly setting: Setting;
  private readonly propForm: PropForm;
  private readonly pieces = new Map<string, Built>();

  /** @param environment Its meshes. Those of its materials that ask to sway are made to. */
  constructor(
    stage: Stage,
    data: Pick<SceneData, "environment" | "wind" | "water">,
    environment: readonly AbstractMesh[],
  ) {
    this.setting = new Setting(stage, data);
    this.propForm = createPropForm(this.setting.breeze);
    swayEnvironment(this.setting, environment, data.environment.sway);
    stage.onDraw.add((time) => {
      this.setting.update(time);
      for (const { piece } of this.pieces.values()) piece.update();
    });
  }

  /**
   * Resolves once its shaders are ready. Then it is shown, in the place of any piece of the same
   * key, and in a running scene it fades in.
   */
  async add(gathered: Gathered, signal?: AbortSignal): Promise<void> {
    const { setting } = this;
    const { props, stands, sprites, backdrops, pictures } = gathered;
    const added = new Map<string, Built>();
    const build = (list: keyof SceneryData, id: string, create: () => Piece): void => {
      added.set(pieceKey(list, id), buildIn(setting.scene, create));
    };
    for (const prop of props) {
      build("props", prop.data.id, () => new PropBatch(setting, prop, this.propForm));
    }
    if (stands.length > 0) build("trees", "", () => new Grove(setting, stands, pictures));
    for (const { data, copies } of sprites) {
      const picture = pictures.get(data.image)!;
      build("sprites", data.id, () => new SpriteBatch(setting, data, picture, copies));
    }
    for (const data of backdrops) {
      build("backdrops", data.id, () => new Backdrop(setting, data, pictures.get(data.image)!));
    }
    for (const picture of pictures.values()) picture.close();
    if (added.size > 0) await setting.stage.whenDrawable(signal);
    for (const [key, built] of added) {
      this.remove(key);
      this.pieces.set(key, built);
    }
  }

  /** Frees a piece, and its model's materials too unless another piece shows them. */
  remove(key: string): void {
    const built = this.pieces.get(key);
    if (!built) return;
    const { meshes, materials, textures } = built;
    const worn = new Set(meshes.flatMap(({ material }) => material ?? []));
    for (const own of [...meshes, ...materials, ...textures]) own.dispose();
    for (const material of materials) worn.delete(material);
    for (const { material } of this.setting.scene.meshes) if (material) worn.delete(material);
    for (const material of worn) material.dispose(false, true);
    this.pieces.delete(key);
  }

  /** Takes note that a piece's copies have been moved, turned or resized. */
  moved(key: string): void {
    this.pieces.get(key)?.piece.moved?.();
  }
}

function buildIn(scene: Scene, create: () => Piece): Built {
  const [meshes, materials, textures] = [scene.meshes, scene.materials, scene.textures].map(
    ({ length }) => length,
  );
  return {
    piece: create(),
    meshes: scene.meshes.slice(meshes),
    materials: scene.materials.slice(materials),
    textures: scene.textures.slice(textures),
  };
}
