import { SceneDocument } from "../../src/editor/document/scene-document";

/** A document of a scene with these sections, frozen so that any change in place would throw. */
export function documentOf(sections = {}) {
  const document = frozen({ emberwalk: 1, environment: { model: "room.glb" }, ...sections });
  return new SceneDocument({ path: "room.scene.json", document, files: new Map() });
}

export function fire(id, position = [0, 0, 0], rest = {}) {
  return { id, effect: "fire", position, ...rest };
}

export function camera(id) {
  return { id, position: [0, 2, 0], target: [0, 2, -1] };
}

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
