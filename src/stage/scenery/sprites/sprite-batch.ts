import { Constants } from "@babylonjs/core/Engines/constants.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { Vector3, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { boundsOf } from "../../../core/geometry";
import { hash32 } from "../../../core/random";
import { SPRITE_BILLBOARDS, type SpriteData } from "../../../scene-file/sections/scenery";
import { Detail } from "../detail";
import { COPY_ATTRIBUTES, CopyList, CopyMesh, squares } from "../form/copy-mesh";
import type { Form } from "../form/form";
import { pictureTexture } from "../pictures";
import type { Copy } from "../placing/copies";
import type { Piece, Setting } from "../setting";
import fragmentGlsl from "./sprite.fragment.glsl";
import fragmentWgsl from "./sprite.fragment.wgsl";
import vertexGlsl from "./sprite.vertex.glsl";
import vertexWgsl from "./sprite.vertex.wgsl";

/** Draws all the copies of one sprite, in one draw. */
export class SpriteBatch implements Piece {
  private readonly list: CopyList;
  private readonly detail = new Detail();
  private readonly values: Record<string, Vector4>;
  /** The first copy starts at the first frame, and the others out of step with it. */
  private readonly placed: { copy: Copy; firstFrame: number; distance: number }[];

  constructor(
    private readonly setting: Setting,
    private readonly data: SpriteData,
    picture: ImageBitmap,
    copies: readonly Copy[],
  ) {
    const { columns, rows, height, blend } = data;
    const [across, down] = [picture.width / columns, picture.height / rows];
    const billboard = SPRITE_BILLBOARDS.indexOf(data.billboard);
    this.values = {
      spriteShape: new Vector4((height * across) / down, height, data.pivot, data.glow),
      spriteMode: new Vector4(billboard, Number(data.facing === "viewpoint"), 1 / across, 1 / down),
      spriteAxis: new Vector4(...data.axis, 0).normalize(),
      spriteFrames: new Vector4(columns, rows, 0, 0),
      cameraPlace: new Vector4(),
      cameraUp: new Vector4(),
      cameraBack: new Vector4(),
    };
    const form: Form = {
      name: "SPRITE",
      vertex: [{ glsl: vertexGlsl, wgsl: vertexWgsl }],
      fragment: [{ glsl: fragmentGlsl, wgsl: fragmentWgsl }],
      flags: { SPRITE_IS_CUT_OUT: blend === "cutout" },
      attributes: COPY_ATTRIBUTES,
      values: this.values,
      textures: { picture: pictureTexture(setting.scene, picture) },
    };
    this.placed = copies.map((copy, index) => ({
      copy,
      firstFrame: hash32(index) % (columns * rows),
      distance: 0,
    }));
    this.list = new CopyList(setting, copies.length);
    const mesh = new CopyMesh(`sprite ${data.id}`, squares(1), this.list);
    // See-through meshes are drawn in the order of their boxes.
    const { min, max } = boundsOf(copies.flatMap(({ position }) => position));
    mesh.buildBoundingInfo(Vector3.FromArray(min), Vector3.FromArray(max));
    setting.add(mesh, this.createMaterial(), form, blend === "cutout");
  }

  update(): void {
    const { data, values, list, placed } = this;
    const { sight, stage } = this.setting;
    const { m } = stage.camera.getViewMatrix();
    values.cameraPlace.set(...sight.eye, 1);
    values.cameraUp.set(m[1], m[5], m[9], 0);
    values.cameraBack.set(m[2], m[6], m[10], 0);
    values.spriteFrames.z = Math.floor(sight.time * data.rate) % (data.columns * data.rows);
    if (data.blend === "soft") {
      for (const each of placed) each.distance = sight.distanceTo(each.copy.position);
      placed.sort((first, second) => second.distance - first.distance);
    }
    const reach = Math.hypot(values.spriteShape.x / 2, data.height);
    const fade = this.detail.arrive(sight.seconds);
    list.clear();
    for (const { copy, firstFrame } of placed) {
      const audience = sight.audienceOf(copy.position, reach * copy.size, data.blend === "cutout");
      if (audience) list.add(audience, copy, fade, firstFrame);
    }
    list.upload();
  }

  private createMaterial(): PBRMaterial {
    const { id, blend, glow } = this.data;
    const material = this.setting.createMaterial(`sprite ${id}`);
    material.unlit = glow > 0;
    if (blend !== "cutout") material.transparencyMode = Material.MATERIAL_ALPHABLEND;
    if (blend === "add") material.alphaMode = Constants.ALPHA_ADD;
    return material;
  }
}
