/** Cameras and tour stops, made from the editing view. */
import { addScaled } from "../../core/vector";
import { valueAt, type FieldPath } from "../../scene-file/field-path";
import type { CameraData } from "../../scene-file/sections/cameras";
import { addEntry, withEntry } from "../commands/entries";
import { itemsAt, withValue } from "../document/json-edit";
import { tidyPoint } from "../document/points";
import type { Editor } from "../editor";

/** A target is on the surface that is looked at, within these distances. */
const TARGET_METRES = { least: 1, most: 12 };
const USUAL_FOV = 55;

/** The fields of a scene camera that shows what the editing camera does. */
export function viewFields({ camera, live }: Editor): Partial<CameraData> {
  const { position, forward, fov } = camera.pose;
  const seen = live.cast({ origin: position, direction: forward }, TARGET_METRES.most)?.distance;
  const target = addScaled(
    position,
    forward,
    Math.max(seen ?? TARGET_METRES.most, TARGET_METRES.least),
  );
  return {
    position: tidyPoint(position),
    target: tidyPoint(target),
    ...(fov !== USUAL_FOV && { fov }),
  };
}

export function addCameraHere(editor: Editor): void {
  if (editor.camera.isPlan) return editor.say("Leave the plan view to make a camera.");
  editor.select(addEntry(editor.document, "cameras", { id: "View 1", ...viewFields(editor) }));
  editor.say("Added a camera that shows this view.");
}

/** Adds a camera that shows the editing view, and a stop at it. */
export function addStopHere(editor: Editor, tour: FieldPath): void {
  const { document } = editor;
  const { data, id } = withEntry(document.data, "cameras", { id: "View 1", ...viewFields(editor) });
  const stop = [...tour, "stops", itemsAt(data, [...tour, "stops"]).length];
  document.apply({ label: "Add a stop", edit: () => withValue(data, stop, { camera: id }) });
  editor.say(`Added a stop, and the camera “${id}” for it.`);
}

/** Adds a tour with a stop at each of the scene's cameras. */
export function addTour(editor: Editor): void {
  const { document } = editor;
  const stops = itemsAt(document.data, ["cameras"]).map((camera) => ({
    camera: valueAt(camera, ["id"]),
  }));
  editor.select(addEntry(document, "tours", { id: "Tour", stops }));
}

/** Puts the editing camera where a scene camera stands. */
export function lookThrough({ document, camera }: Editor, id: unknown): void {
  const found = document.showable?.scene.cameras.find((each) => each.id === id);
  if (!found) return;
  camera.lookFrom(
    found.position,
    found.target ?? addScaled(found.position, camera.pose.forward, 1),
    found.fov,
  );
}
