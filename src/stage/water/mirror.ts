import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { MirrorTexture } from "@babylonjs/core/Materials/Textures/mirrorTexture.js";
import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { Matrix, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { fitTarget, viewSize } from "../fit-target";

/** The cut lies this far under the surface, so that ripples find no gap at the shore. */
const CUT_DEPTH_METRES = 0.03;

/** The scene as it is reflected in one level plane. */
export class Mirror {
  readonly texture: MirrorTexture;
  private height = 0;
  private readonly projection = new Matrix();

  /** @param reflects Whether a mesh shows in the reflection. */
  constructor(
    private readonly camera: Camera,
    private readonly scale: number,
    reflects: (mesh: AbstractMesh) => boolean,
  ) {
    const scene = camera.getScene();
    const size = viewSize(scene.getEngine(), scale);
    const type = Constants.TEXTURETYPE_HALF_FLOAT;
    this.texture = new MirrorTexture("reflection", size, scene, false, type);
    this.texture.wrapU = this.texture.wrapV = Constants.TEXTURE_CLAMP_ADDRESSMODE;
    this.texture.renderList = null;
    this.texture.onBeforeRenderObservable.add(() => this.cutAtSurface());
    this.texture.getCustomRenderList = () => scene.meshes.filter(reflects);
  }

  /** Reflects in the plane at `height` metres from this frame on; with none, draws nothing. */
  show(height: number | undefined): void {
    const targets = this.camera.customRenderTargets;
    const index = targets.indexOf(this.texture);
    if (height === undefined) {
      if (index >= 0) targets.splice(index, 1);
      return;
    }
    if (index < 0) targets.push(this.texture);
    this.height = height;
    this.texture.mirrorPlane = new Plane(0, -1, 0, height);
    fitTarget(this.texture, this.camera.getEngine(), this.scale);
  }

  /**
   * Leaves out what is under water by tilting the near plane onto the surface (Lengyel, 2005).
   * Babylon's own clip plane would compile every material a second time.
   */
  private cutAtSurface(): void {
    const scene = this.camera.getScene();
    scene.clipPlane = null;
    const view = scene.getViewMatrix();
    const cut = new Plane(0, 1, 0, CUT_DEPTH_METRES - this.height).transform(view);
    const plane = new Vector4(cut.normal.x, cut.normal.y, cut.normal.z, cut.d);
    const halfRange = scene.getEngine().isNDCHalfZRange;
    obliqueProjection(this.camera.getProjectionMatrix(), plane, halfRange, this.projection);
    scene.setTransformMatrix(view, this.projection);
  }
}

/** A perspective `projection` whose near plane is `plane`, in view space, facing what is kept. */
export function obliqueProjection(
  projection: Matrix,
  plane: Vector4,
  halfDepthRange: boolean,
  out: Matrix,
): Matrix {
  const m = [...projection.asArray()];
  const farCorner = new Vector4(
    Math.sign(plane.x) / m[0],
    Math.sign(plane.y) / m[5],
    -1,
    (1 + m[10]) / m[14],
  );
  const row = plane.scale((halfDepthRange ? 1 : 2) / plane.dot(farCorner));
  m[2] = row.x;
  m[6] = row.y;
  m[10] = row.z + (halfDepthRange ? 0 : 1);
  m[14] = row.w;
  return Matrix.FromArrayToRef(m, 0, out);
}
