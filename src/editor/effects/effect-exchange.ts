/** Takes an effect out of a scene, and into another, with all that it needs. */
import { draftLocation, type Draft } from "../../project/draft";
import type { EffectBundle } from "../../project/effect-file";
import { baseName, resolveReference } from "../../project/paths";
import { valueAt } from "../../scene-file/field-path";
import { withValue } from "../document/json-edit";
import type { SceneDocument } from "../document/scene-document";
import { DEFINITIONS, freeEffectName, inEveryStyle, ownEffects, setAll } from "./effect-edits";

const IMAGES = "layers.*.look.sprite.image";
const PLAYED_EFFECTS = "layers.*.events.*.effect";

export async function bundleEffect(draft: Draft, name: string): Promise<EffectBundle> {
  const own = ownEffects(draft.document);
  const played = inEveryStyle(draft.document, PLAYED_EFFECTS);
  const needed = new Set([name]);
  for (const effect of needed) {
    for (const { path, value } of played) {
      if (path[1] === effect && own.includes(String(value))) needed.add(String(value));
    }
  }
  const definitions = Object.fromEntries(
    [...needed].map((effect) => [effect, valueAt(draft.document, [DEFINITIONS, effect])]),
  );
  const images = new Map<string, Uint8Array>();
  for (const { value } of inEveryStyle({ [DEFINITIONS]: definitions }, IMAGES)) {
    images.set(String(value), await readSceneAsset(draft, String(value)));
  }
  return { name, definitions, images };
}

/**
 * Adds an effect as one step that can be undone. Nothing of the scene's is replaced: where a name is
 * taken, the newcomer gets another.
 *
 * @returns The effect's name in the scene.
 */
export function adoptEffect(document: SceneDocument, bundle: EffectBundle): string {
  const names = new Map<string, string>();
  for (const name of Object.keys(bundle.definitions)) {
    names.set(name, freeEffectName(document.data, name, [...names.values()]));
  }
  const paths = new Map<string, string>();
  for (const [path, bytes] of bundle.images) {
    const [reference] = document.addFiles(new Map([[baseName(path), bytes]])).values();
    paths.set(path, reference);
  }

  let incoming: unknown = { [DEFINITIONS]: bundle.definitions };
  const replace = (route: string, renamed: Map<string, string>): void => {
    for (const { path, value } of inEveryStyle(incoming, route)) {
      incoming = setAll(incoming, [path], renamed.get(String(value)) ?? value);
    }
  };
  replace(PLAYED_EFFECTS, names);
  replace(IMAGES, paths);
  document.apply({
    label: `Import ${bundle.name}`,
    edit: (data) =>
      [...names].reduce(
        (scene, [from, to]) =>
          withValue(scene, [DEFINITIONS, to], valueAt(incoming, [DEFINITIONS, from])),
        data,
      ),
  });
  return names.get(bundle.name) ?? bundle.name;
}

/** A file by the path that the scene calls it. */
export async function readSceneAsset(draft: Draft, reference: string): Promise<Uint8Array> {
  return draftLocation(draft).source.read(resolveReference(draft.path, reference));
}
