import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Node } from "@babylonjs/core/node.js";
import { RADIANS_PER_DEGREE } from "../../core/geometry";
import type { View } from "../view-camera";

/** A camera that came with the model. */
export interface ModelCamera {
  name: string;
  /** Where it is now, for it may ride on an animated node. */
  view(): View;
}

/** @param metresPerUnit The model's scale, which an orthographic camera's size is subject to. */
export function modelCamera(camera: Camera, metresPerUnit: number): ModelCamera {
  // The loader hangs each camera on its glTF node, which looks along its own −Z.
  const node = camera.parent as Node;
  const isOrthographic = camera.mode === Camera.ORTHOGRAPHIC_CAMERA;
  const isUnnamed = /^node\d+$/.test(node.name);
  return {
    name: isUnnamed ? camera.name : node.name,
    view: () => {
      const world = node.computeWorldMatrix(true);
      return {
        position: world.getTranslation().asArray(),
        forward: Vector3.TransformNormal(new Vector3(0, 0, -1), world)
          .normalize()
          .asArray(),
        up: Vector3.TransformNormal(Vector3.Up(), world).normalize().asArray(),
        fov: camera.fov / RADIANS_PER_DEGREE,
        orthoHalfHeight: isOrthographic
          ? Math.abs(camera.orthoTop ?? 1) * metresPerUnit
          : undefined,
      };
    },
  };
}
