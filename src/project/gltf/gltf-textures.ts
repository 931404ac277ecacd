import { isRecord, removeAt, type FieldPath } from "../../scene-file/field-path";
import type { Gltf } from "./gltf-schema";

/** Material, `extensions`, the extension, the texture: no slot lies deeper. */
const DEEPEST_SLOT = 3;

/** Every texture slot of every material, those of extensions too. */
export function* textureUses(gltf: Gltf): Generator<{ path: FieldPath; index: unknown }> {
  for (const [index, material] of gltf.materials.entries()) {
    yield* slotsIn(material, ["materials", index], DEEPEST_SLOT);
  }
}

/**
 * Takes out of a file's JSON every use of some images, so that a loader never asks for them.
 * A texture that has another image to fall back on keeps that one.
 */
export function dropImages(written: unknown, gltf: Gltf, lost: ReadonlySet<number>): void {
  const isUsable = (source: number | undefined): boolean =>
    source !== undefined && !lost.has(source);
  const usable = gltf.textures.map((texture, index) => {
    const alternatives = Object.entries(texture.extensions ?? {});
    for (const [name, { source }] of alternatives) {
      if (source !== undefined && lost.has(source))
        removeAt(written, ["textures", index, "extensions", name]);
    }
    return isUsable(texture.source) || alternatives.some(([, { source }]) => isUsable(source));
  });
  for (const { path, index } of [...textureUses(gltf)]) {
    if (!usable[Number(index)]) removeAt(written, path);
  }
}

function* slotsIn(
  owner: Record<string, unknown>,
  path: FieldPath,
  depth: number,
): Generator<{ path: FieldPath; index: unknown }> {
  for (const [key, value] of Object.entries(owner)) {
    if (!isRecord(value) || key === "extras") continue;
    if (key.endsWith("Texture")) yield { path: [...path, key], index: value.index };
    else if (depth > 1) yield* slotsIn(value, [...path, key], depth - 1);
  }
}
