import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { clamp } from "../../../core/scalar";
import type { PropData } from "../../../scene-file/sections/scenery";
import { COPY_ATTRIBUTES, CopyList, CopyMesh, squares } from "../form/copy-mesh";
import type { Form } from "../form/form";
import type { Copy } from "../placing/copies";
import type { Setting } from "../setting";
import fragmentGlsl from "./impostor.fragment.glsl";
import fragmentWgsl from "./impostor.fragment.wgsl";
import vertexGlsl from "./impostor.vertex.glsl";
import vertexWgsl from "./impostor.vertex.wgsl";
import { Sheets, type ImpostorSource } from "./sheets";
import { VIEWS_CODE } from "./views";

/** A view covers a little more than the model, so that its neighbours do not bleed in. */
const GUTTER = 1.06;
/** The pixels that something covers when it is as far away as it is wide, on a typical screen. */
const PIXELS_PER_RADIAN = { low: 450, medium: 700, high: 900 };
const LEAST_VIEW_TEXELS = 32;
const MOST_VIEW_TEXELS = { low: 128, medium: 128, high: 256 };

/** The distant copies of a prop, each drawn as one square that shows pictures of the model. */
export class Impostor {
  readonly list: CopyList;
  private readonly mesh: CopyMesh;
  private readonly sheets: Sheets;

  /** @param nearest The least distance at which it is seen. */
  constructor(
    setting: Setting,
    { data, copies }: { data: PropData; copies: readonly Copy[] },
    source: ImpostorSource,
    nearest: number,
  ) {
    const { centre, levelRadius, halfHeight } = source.girth;
    const quality = setting.stage.quality.name;
    const radius = source.girth.radius * GUTTER;
    const pixels = ((2 * radius) / nearest) * PIXELS_PER_RADIAN[quality];
    const wanted = 2 ** Math.round(Math.log2(pixels));
    const viewTexels = clamp(wanted, LEAST_VIEW_TEXELS, MOST_VIEW_TEXELS[quality]);
    const sphere = new Vector4(...centre, radius);
    const outline = new Vector4(levelRadius / radius, halfHeight / radius, viewTexels / 2, 0);
    this.sheets = new Sheets(setting.scene, source, sphere, viewTexels);

    const hasDepth = data.far === "impostor";
    const form: Form = {
      name: "IMPOSTOR",
      vertex: [VIEWS_CODE, { glsl: vertexGlsl, wgsl: vertexWgsl }],
      fragment: [VIEWS_CODE, { glsl: fragmentGlsl, wgsl: fragmentWgsl }],
      flags: {
        FORM_RELIEF: hasDepth,
        IMPOSTOR_MARCHES: hasDepth && quality === "high",
        IMPOSTOR_GLOWS: "glowSheet" in this.sheets.textures,
      },
      attributes: COPY_ATTRIBUTES,
      values: { sphere, outline },
      textures: this.sheets.textures,
    };
    this.list = new CopyList(setting, copies.length);
    this.mesh = new CopyMesh(`impostor ${data.id}`, squares(1), this.list);
    const material = setting.createMaterial(this.mesh.name);
    copySheen(source.meshes, material);
    setting.add(this.mesh, material, form, data.shadow);
  }

  /** The pictures are taken when they are first needed, which for a prop in a room is never. */
  update(): void {
    if (this.mesh.isVisible) this.sheets.take();
  }
}

/** The sheets hold no roughness, so all of it shines as the model's largest part does. */
function copySheen(meshes: readonly CopyMesh[], material: PBRMaterial): void {
  const [largest] = meshes.toSorted((a, b) => b.getTotalIndices() - a.getTotalIndices());
  const model = largest.material as PBRMaterial;
  material.roughness = model.roughness ?? 1;
  material.metallic = model.metallicTexture ? 0 : (model.metallic ?? 0);
  material.metallicF0Factor = model.unlit ? 0 : model.metallicF0Factor;
}
