import { Constants } from "@babylonjs/core/Engines/constants.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Matrix, type Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { CopyMesh } from "../form/copy-mesh";
import type { Girth } from "../girth";
import type { PropForm } from "../props/prop-form";
import { VIEW_COUNT, VIEWS_ACROSS } from "./views";

/** The full model that an impostor stands for. */
export interface ImpostorSource {
  meshes: CopyMesh[];
  form: PropForm;
  girth: Girth;
}

/** One mip level at a time: the levels read are finer than a pixel, so a change is not seen. */
const SAMPLING = Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST;

/** In the order in which prop.finish.glsl numbers them. */
const FORMATS = {
  shapeSheet: {},
  colorSheet: { useSRGBBuffer: true },
  glowSheet: { type: Constants.TEXTURETYPE_HALF_FLOAT },
};

/**
 * Pictures of a model from all round and above: its normals and depth, its colour, and its glow if
 * it has any. They hold no light, so they serve at any time of day and for a copy turned any way.
 */
export class Sheets {
  readonly textures: Record<string, RenderTargetTexture> = {};
  private areTaken = false;

  /** @param sphere The centre and radius of what each view covers. */
  constructor(
    private readonly scene: Scene,
    private readonly source: ImpostorSource,
    private readonly sphere: Vector4,
    viewTexels: number,
  ) {
    for (const [name, format] of Object.entries(FORMATS)) {
      if (name === "glowSheet" && !source.meshes.some(glows)) continue;
      const options = { ...format, generateMipMaps: true, samplingMode: SAMPLING };
      const sheet = new RenderTargetTexture(name, viewTexels * VIEWS_ACROSS, scene, options);
      sheet.wrapU = sheet.wrapV = Constants.TEXTURE_CLAMP_ADDRESSMODE;
      sheet.clearColor = new Color4(0, 0, 0, 0);
      sheet.renderList = [...source.meshes];
      sheet.renderParticles = false;
      sheet.onBeforeRenderObservable.add(() => this.aim());
      this.textures[name] = sheet;
    }
  }

  /** Takes the pictures, unless that is done or the model cannot be drawn yet. Call it in a frame. */
  take(): void {
    const sheets = Object.values(this.textures);
    if (this.areTaken || !sheets.every((sheet) => sheet.isReadyForRendering())) return;
    const { meshes, form } = this.source;
    const wereVisible = meshes[0].isVisible;
    for (const mesh of meshes) Object.assign(mesh, { fixedCount: VIEW_COUNT, isVisible: true });
    form.values.sheetSphere.copyFrom(this.sphere);
    sheets.forEach((sheet, index) => {
      form.values.sheet.x = index + 1;
      this.scene.incrementRenderId();
      sheet.render();
    });
    form.values.sheet.x = 0;
    for (const mesh of meshes)
      Object.assign(mesh, { fixedCount: undefined, isVisible: wereVisible });
    this.scene.resetCachedMaterial();
    this.areTaken = true;
  }

  /** Looks along −Z at the whole grid, in which each view is two units across. */
  private aim(): void {
    const side = VIEWS_ACROSS;
    const { isNDCHalfZRange } = this.scene.getEngine();
    const projection = Matrix.OrthoOffCenterRH(-side, side, -side, side, -1, 1, isNDCHalfZRange);
    this.scene.setTransformMatrix(Matrix.Identity(), projection);
  }
}

function glows({ material }: CopyMesh): boolean {
  return (
    material instanceof PBRMaterial && (material.unlit || material.emissiveColor.toLuminance() > 0)
  );
}
