import type { Problem } from "../core/error";
import { suggestName } from "../core/suggest";
import { matchName, type FieldPath } from "../scene-file/field-path";
import type { SceneFile } from "../scene-file/read-scene";
import type { SceneData } from "../scene-file/schema";
import type { CheckedModel } from "./read-model";

/** Warns of the clips that a scene asks for and its figures' models do not have. */
export function clipWarnings(
  scene: SceneData,
  models: ReadonlyMap<string, CheckedModel>,
  placeOf: SceneFile["placeOf"],
): Problem[] {
  const check = (
    model: string | undefined,
    clip: string | undefined,
    path: FieldPath,
  ): Problem[] => {
    const files = model === undefined ? undefined : models.get(model);
    if (clip === undefined || !files || files.format === "obj") return [];
    const names = files.gltf.animations.flatMap(({ name }) => name ?? []);
    if (matchName(clip, names) !== undefined) return [];
    const message = `${files.name} has no clip "${clip}".`;
    return [{ ...placeOf(path), message, hint: suggestName(clip, names) }];
  };
  const { avatar, characters } = scene;
  return [
    ...Object.entries(avatar.clips).flatMap(([gait, clip]) =>
      check(avatar.model, clip, ["avatar", "clips", gait]),
    ),
    ...characters.flatMap(({ model, clip }, index) =>
      check(model, clip, ["characters", index, "clip"]),
    ),
  ];
}
