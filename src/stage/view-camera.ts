import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { RADIANS_PER_DEGREE, type Vec3 } from "../core/geometry";

/** Where a picture is taken from. */
export interface View {
  position: Vec3;
  /** A unit vector. */
  forward: Vec3;
  /** A unit vector. */
  up: Vec3;
  /** Vertical field of view, in degrees. */
  fov: number;
  /** Half the height of an orthographic view, in metres. Absent for a perspective one. */
  orthoHalfHeight?: number;
  /** Metres ahead within which nothing is drawn. Default: the camera's own. */
  near?: number;
}

/** The scene's one camera. Every view is drawn through it, so passes are set up once. */
export class ViewCamera extends Camera {
  readonly forward = new Vector3(0, 0, -1);
  private readonly near: number;
  private readonly lookAt = new Vector3();
  private readonly viewMatrix = Matrix.Identity();

  /** The pair is the nearest and farthest distance drawn, in metres. */
  constructor(scene: Scene, [near, far]: [number, number]) {
    super("view", Vector3.Zero(), scene);
    this.minZ = this.near = near;
    this.maxZ = far;
  }

  setView(view: View): void {
    this.position.fromArray(view.position);
    this.upVector.fromArray(view.up);
    this.forward.fromArray(view.forward);
    this.fov = view.fov * RADIANS_PER_DEGREE;
    this.minZ = view.near ?? this.near;
    const halfHeight = view.orthoHalfHeight;
    this.mode = halfHeight === undefined ? Camera.PERSPECTIVE_CAMERA : Camera.ORTHOGRAPHIC_CAMERA;
    if (halfHeight !== undefined) {
      const halfWidth = halfHeight * this.getEngine().getAspectRatio(this, true);
      this.orthoLeft = -halfWidth;
      this.orthoRight = halfWidth;
      this.orthoBottom = -halfHeight;
      this.orthoTop = halfHeight;
    }
    this.getViewMatrix(true);
    this.getProjectionMatrix(true);
  }

  /** Babylon's hook for a camera's own view matrix. */
  override _getViewMatrix(): Matrix {
    this.position.addToRef(this.forward, this.lookAt);
    Matrix.LookAtRHToRef(this.position, this.lookAt, this.upVector, this.viewMatrix);
    this._globalPosition.copyFrom(this.position);
    return this.viewMatrix;
  }
}
