import { Material as BabylonMaterial } from "@babylonjs/core/Materials/material.js";
import { Vector2, Vector3, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { createMaterial, type CharacterWith, type Material } from "../../algorithms/character";
import { RAMPS } from "../../algorithms/color-map";
import { poseMesh } from "../../algorithms/deform";
import { placeNodes } from "../../algorithms/mesh-nodes";
import { linearColor } from "../../core/color";
import { clamp } from "../../core/scalar";
import { vertexNormals } from "../../mesh/normals";
import { gather, gatherInto, groupItems, itemsOf, type Groups } from "../../mesh/packed";
import { triangleCount, vertexCount, type TriangleMesh } from "../../mesh/triangle-mesh";
import type { Pose } from "../../rig/pose";
import type { Paint } from "../state/panes";
import { STYLES, type Style } from "../state/state";
import { cornerColors, cornerValues, type Patch } from "./corner-colors";
import { CLAY } from "./palette";
import { createDrawable, disposeDrawable, type Drawable } from "./programs";
import { Textures } from "./textures";

/** How a surface is drawn in one frame. */
export interface Look {
  style: Style;
  paint?: Paint;
  /** A cutting plane's normal and offset. */
  plane?: readonly number[];
  pixelRatio: number;
  /** The view's height in CSS pixels. */
  height: number;
}

/** Paint is shaded only this far, so that its colours can still be read off the legend. */
const PAINT_LIGHTING = 0.62;
/** A dot is this share of the view's height over the root of their number, within a range. */
const DOT_SPREAD = 0.36;
const DOT_PIXELS = [1.5, 6] as const;

/** One character's mesh on the GPU. It is posed on the CPU, where picking needs it too. */
export class SurfaceView {
  /** The mesh as it is shown. */
  posed: TriangleMesh;
  private readonly character: CharacterWith<"mesh">;
  private readonly parts: (Drawable & Patch & { source?: Material })[] = [];
  private readonly textures: Textures;
  /** glTF shades a mesh that has no normals flat; a bare mesh is taken for a smooth one. */
  private readonly isFaceted: boolean;
  private lastPose?: Pose;
  private painted?: { paint?: Paint; isOwn: boolean };

  constructor(character: CharacterWith<"mesh">, scene: Scene, onChange: () => void) {
    const { materials } = character;
    const mesh = {
      ...character.mesh,
      normals: character.mesh.normals ?? vertexNormals(character.mesh),
    };
    this.character = { ...character, mesh };
    this.posed = mesh;
    this.isFaceted = !character.mesh.normals && materials.length > 0;
    this.textures = new Textures(scene, onChange);

    const groups = facesByMaterial(this.character);
    for (let number = 0; number <= materials.length; number++) {
      const faces = itemsOf(groups, number);
      if (faces.length === 0) continue;
      const vertices = gatherInto(new Uint32Array(3 * faces.length), mesh.indices, faces);
      const drawable = createDrawable("surface", scene);
      drawable.mesh.setVerticesData("position", gather(mesh.positions, vertices, 3), true);
      drawable.mesh.setVerticesData("normal", gather(mesh.normals, vertices, 3), true);
      const uvs = mesh.uvs ? gather(mesh.uvs, vertices, 2) : new Float32Array(2 * vertices.length);
      drawable.mesh.setVerticesData("uv", uvs);
      this.parts.push({ ...drawable, faces, vertices, source: materials.at(number) });
    }
  }

  get drawables(): readonly Drawable[] {
    return this.parts;
  }

  get isBusy(): boolean {
    return this.textures.isBusy;
  }

  setPose(pose: Pose | undefined): void {
    if (!pose || this.lastPose?.every((value, index) => value === pose[index])) return;
    this.lastPose = pose;
    this.posed = poseMesh(this.character, pose);
    const { positions, normals = [] } = this.posed;
    for (const { mesh, vertices } of this.parts) {
      mesh.updateVerticesData("position", gather(positions, vertices, 3));
      mesh.updateVerticesData("normal", gather(normals, vertices, 3));
    }
  }

  setLook(look: Look): void {
    const { paint, style } = look;
    const isOwn = style === "textured" && !paint;
    const isStale = this.painted?.paint !== paint || this.painted?.isOwn !== isOwn;
    this.painted = { paint, isOwn };
    const isColored = paint !== undefined || (isOwn && this.character.mesh.colors !== undefined);
    const plain = createMaterial({
      color: isColored ? [1, 1, 1, 1] : [...linearColor(CLAY), 1],
      roughness: 0.55,
    });
    for (const part of this.parts) {
      if (isStale) {
        part.mesh.setVerticesData("color", cornerColors(this.character, part, paint, isOwn));
        part.mesh.setVerticesData("uv2", cornerValues(part, paint));
      }
      this.setMaterial(part, (isOwn && part.source) || plain, look);
      this.setStyle(part, look);
    }
  }

  dispose(): void {
    this.parts.forEach(disposeDrawable);
    this.textures.dispose();
  }

  private setMaterial({ material }: Drawable, source: Material, { paint }: Look): void {
    const { color, emissive, roughness, alpha, alphaCutoff, unlit, textures } = source;
    const [colorMap, glowMap] = [textures.color, textures.emissive].map(
      (each) => each && this.character.mesh.uvs && this.textures.get(each),
    );
    const cutoff = { opaque: 0, mask: alphaCutoff, blend: -1 }[alpha];
    const lighting = paint ? PAINT_LIGHTING : Number(!unlit);
    material.alpha = alpha === "blend" ? 0.5 : 1;
    material.setVector4("baseColor", Vector4.FromArray(color));
    material.setVector3("glow", Vector3.FromArray(emissive));
    material.setVector4("finish", new Vector4(roughness, lighting, cutoff, Number(this.isFaceted)));
    material.setVector2("mapShares", new Vector2(colorMap ? 1 : 0, glowMap ? 1 : 0));
    material.setTexture("colorMap", colorMap ?? this.textures.white);
    material.setTexture("glowMap", glowMap ?? this.textures.white);
  }

  private setStyle(
    { material }: Drawable,
    { style, paint, plane, pixelRatio, height }: Look,
  ): void {
    const ramp = paint?.kind === "values" ? RAMPS[paint.scale.ramp] : [];
    const dot = clamp((DOT_SPREAD * height) / Math.sqrt(vertexCount(this.posed)), ...DOT_PIXELS);
    const { PointFillMode, TriangleFillMode } = BabylonMaterial;
    material.fillMode = style === "points" ? PointFillMode : TriangleFillMode;
    material.setInt("style", STYLES.indexOf(style));
    material.setInt("rampLength", ramp.length);
    if (ramp.length > 0) material.setArray3("ramp", ramp.flatMap(linearColor));
    material.setFloat("contours", paint?.kind === "values" && paint.contours ? 1 : 0);
    material.setVector4("plane", Vector4.FromArray(plane ?? [0, 0, 0, 0]));
    material.setFloat("pixelRatio", pixelRatio);
    material.setFloat("pointSize", dot * pixelRatio);
  }
}

/** After the materials come the faces that have none, and then those that are hidden. */
function facesByMaterial(character: CharacterWith<"mesh">): Groups {
  const { mesh, materials } = character;
  const numbers = new Uint32Array(triangleCount(mesh)).map((_, face) =>
    Math.min(mesh.materials?.[face] ?? 0, materials.length),
  );
  for (const { hidden, firstTriangle, triangles } of placeNodes(character) ?? []) {
    if (hidden) numbers.fill(materials.length + 1, firstTriangle, firstTriangle + triangles);
  }
  return groupItems(numbers, materials.length + 2);
}
