import { Constants } from "@babylonjs/core/Engines/constants.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { linearColor } from "../../../core/color";
import { headingToDirection } from "../../../core/geometry";
import type { BackdropData } from "../../../scene-file/sections/scenery";
import { litAsGround } from "../../light/surroundings";
import { Detail } from "../detail";
import type { Form } from "../form/form";
import { pictureTexture } from "../pictures";
import type { Piece, Setting } from "../setting";
import fragmentGlsl from "./backdrop.fragment.glsl";
import fragmentWgsl from "./backdrop.fragment.wgsl";
import vertexGlsl from "./backdrop.vertex.glsl";
import vertexWgsl from "./backdrop.vertex.wgsl";

const DEGREES_PER_PANEL = 4;

/** A picture that curves round the scene, lit as level ground is. */
export class Backdrop implements Piece {
  private readonly detail = new Detail();
  private readonly values = { backdropLight: new Vector4(), backdropHaze: new Vector4() };

  constructor(
    private readonly setting: Setting,
    private readonly data: BackdropData,
    bitmap: ImageBitmap,
  ) {
    const picture = pictureTexture(setting.scene, bitmap);
    if (data.arc === 360 || data.repeat > 1) picture.wrapU = Constants.TEXTURE_WRAP_ADDRESSMODE;
    const form: Form = {
      name: "BACKDROP",
      vertex: [{ glsl: vertexGlsl, wgsl: vertexWgsl }],
      fragment: [{ glsl: fragmentGlsl, wgsl: fragmentWgsl }],
      attributes: ["onPicture"],
      values: this.values,
      textures: { picture },
    };
    const mesh = createBand(data, setting.scene);
    // The farthest is drawn first, and all of them before water and glass.
    mesh.alphaIndex = -data.distance;
    const material = setting.createMaterial(mesh.name);
    material.unlit = true;
    material.transparencyMode = Material.MATERIAL_ALPHABLEND;
    setting.add(mesh, material, form, false);
  }

  update(): void {
    const { stage, sight } = this.setting;
    const light = litAsGround(stage.surroundings, linearColor(this.data.tint));
    this.values.backdropLight.set(...light, this.detail.arrive(sight.seconds));
    this.values.backdropHaze.set(...stage.surroundings.haze.color, this.data.haze);
  }
}

/** The picture runs from left to right as it is seen from the middle. */
function createBand(data: BackdropData, scene: Scene): Mesh {
  const { position, distance, arc } = data;
  const panels = Math.ceil(arc / DEGREES_PER_PANEL);
  const positions: number[] = [];
  const onPicture: number[] = [];
  const indices: number[] = [];
  for (let edge = 0; edge <= panels; edge++) {
    const share = edge / panels;
    const [east, , south] = headingToDirection(data.heading + arc * (0.5 - share));
    const [x, z] = [position[0] + east * distance, position[2] + south * distance];
    positions.push(x, position[1], z, x, position[1] + data.height, z);
    onPicture.push(share * data.repeat, 1, share * data.repeat, 0);
    if (edge < panels) indices.push(...[0, 2, 1, 1, 2, 3].map((corner) => 2 * edge + corner));
  }
  const mesh = new Mesh(`backdrop ${data.id}`, scene);
  mesh.setVerticesData("position", positions);
  mesh.setVerticesData("onPicture", onPicture, false, 2);
  mesh.setIndices(indices);
  mesh.isPickable = false;
  return mesh;
}
