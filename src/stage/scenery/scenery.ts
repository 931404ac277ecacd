import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { SceneData } from "../../scene-file/schema";
import type { Stage } from "../stage";
import type { Gathered } from "./gather";
import { PropBatch } from "./props/prop-batch";
import { createPropForm, type PropForm } from "./props/prop-form";
import { Setting, type Piece } from "./setting";
import { Backdrop } from "./sprites/backdrop";
import { SpriteBatch } from "./sprites/sprite-batch";
import { swayEnvironment } from "./sway/sway-environment";
import { Grove } from "./trees/grove";

/** Props, trees, sprites, backdrops and swaying plants on a stage. They are freed with its scene. */
export class Scenery {
  private readonly setting: Setting;
  private readonly propForm: PropForm;
  private readonly pieces: Piece[] = [];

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
      for (const piece of this.pieces) piece.update();
    });
  }

  /** Resolves once its shaders are ready. Then it is shown, and in a running scene it fades in. */
  async add(gathered: Gathered, signal?: AbortSignal): Promise<void> {
    const { setting } = this;
    const { props, stands, sprites, backdrops, pictures } = gathered;
    const pieces = [
      ...props.map((prop) => new PropBatch(setting, prop, this.propForm)),
      ...(stands.length > 0 ? [new Grove(setting, stands, pictures)] : []),
      ...sprites.map(
        ({ data, copies }) => new SpriteBatch(setting, data, pictures.get(data.image)!, copies),
      ),
      ...backdrops.map((data) => new Backdrop(setting, data, pictures.get(data.image)!)),
    ];
    for (const picture of pictures.values()) picture.close();
    if (pieces.length > 0) await setting.stage.whenDrawable(signal);
    this.pieces.push(...pieces);
  }
}
