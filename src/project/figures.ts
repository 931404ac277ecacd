/** The clips that a scene's avatar, characters, crowds and rules ask for. */
import type { Problem } from "../core/error";
import { suggestName } from "../core/suggest";
import { isStockClip, matchClipName, STOCK_CLIPS } from "../rig/clip-names";
import { actionsIn } from "../scene-file/blocks/walk";
import type { FieldPath } from "../scene-file/field-path";
import type { SceneAsset, SceneFile } from "../scene-file/read-scene";
import { clipFileOf, clipReferencesOf } from "../scene-file/sections/figure";
import { extensionOf } from "./paths";
import type { CheckedModel } from "./read-model";

interface ClipUse {
  reference: string;
  /** The figure's own model; undefined for the built-in one. */
  model: string | undefined;
  path: FieldPath;
}

/** The BVH files and other models that clips are taken from. */
export function clipAssets(file: SceneFile): SceneAsset[] {
  return clipUses(file).flatMap(({ reference, path }): SceneAsset[] => {
    const source = clipFileOf(reference)?.path;
    if (source === undefined) return [];
    const kind = extensionOf(source) === "bvh" ? "motion" : "clips";
    return [{ kind, reference: source, place: file.placeOf(path) }];
  });
}

/** Warns of the clips that are asked for by a name that their model does not have. */
export function clipWarnings(
  file: SceneFile,
  models: ReadonlyMap<string, CheckedModel>,
): Problem[] {
  return clipUses(file).flatMap(({ reference, model, path }) => {
    const source = clipFileOf(reference);
    const wanted = source ? source.clip : reference;
    // Any humanoid can borrow the built-in figure's clips.
    if (wanted === undefined || (!source && isStockClip(wanted.toLowerCase()))) return [];
    const owner = source?.path ?? model;
    const names = owner === undefined ? STOCK_CLIPS : clipNames(models.get(owner));
    if (!names || matchClipName(wanted, names) !== undefined) return [];
    const message = `${owner ?? "The built-in figure"} has no clip "${wanted}".`;
    return [{ ...file.placeOf(path), message, hint: suggestName(wanted, names) }];
  });
}

function clipUses({ scene }: SceneFile): ClipUse[] {
  if (!scene) return [];
  const figures = [
    { figure: scene.avatar, path: ["avatar"] },
    ...scene.characters.map((figure, index) => ({ figure, path: ["characters", index] })),
    ...scene.crowds.map((figure, index) => ({ figure, path: ["crowds", index] })),
  ];
  const own = figures.flatMap(({ figure, path }) =>
    clipReferencesOf(figure).map(({ field, reference }) => ({
      reference,
      model: figure.model,
      path: [...path, ...field],
    })),
  );
  const played = actionsIn(scene).flatMap(({ block, path }) => {
    if (block.type !== "play-clip") return [];
    const model = scene.characters.find(({ id }) => id === block.character)?.model;
    return [{ reference: block.clip, model, path: [...path, "clip"] }];
  });
  return [...own, ...played];
}

/** Undefined for a model that could not be read, which has been reported already. */
export function clipNames(files: CheckedModel | undefined): string[] | undefined {
  if (!files || files.format === "obj") return undefined;
  return files.gltf.animations.flatMap(({ name }) => name ?? []);
}
