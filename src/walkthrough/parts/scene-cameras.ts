import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../core/geometry";
import { FIRST_PERSON, THIRD_PERSON } from "../../roam/cameras";
import type { SceneCameraSpec } from "../../roam/scene-camera";
import type { SceneData } from "../../scene-file/schema";
import type { ModelCamera } from "../../stage/environment/model-cameras";

/**
 * The scene file's cameras, then the model's own. A model's camera is known by its node's name,
 * with a number added where that name is taken.
 */
export function sceneCameras(
  written: SceneData["cameras"],
  fromModel: readonly ModelCamera[],
): SceneCameraSpec[] {
  const taken = new Set([FIRST_PERSON, THIRD_PERSON, ...written.map((camera) => camera.id)]);
  const adopted = fromModel.map((camera) => {
    let id = camera.name;
    for (let copy = 2; taken.has(id); copy++) id = `${camera.name} ${copy}`;
    taken.add(id);
    return liveSpec(id, camera);
  });
  return [...written, ...adopted];
}

/** Its pose is read afresh each time, so a camera on an animated node flies with it. */
function liveSpec(id: string, camera: ModelCamera): SceneCameraSpec {
  const { fov, orthoHalfHeight } = camera.view();
  return {
    id,
    fov,
    orthoHalfHeight,
    get position() {
      return camera.view().position;
    },
    get target() {
      const { position, forward } = camera.view();
      return vec3.add(position, position, forward) as Vec3;
    },
    get up() {
      return camera.view().up;
    },
  };
}
