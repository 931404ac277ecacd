import { STOCK_CLIPS } from "../../rig/clip-names";
import type { FieldPath } from "../../scene-file/field-path";
import type { Editor } from "../editor";

export function isClipField(path: FieldPath): boolean {
  return path.at(-1) === "clip" || path.at(-2) === "clips";
}

/** The names that a free-text field may hold. Undefined for any other field. */
export function suggestionsFor({ live }: Editor, path: FieldPath): string[] | undefined {
  return live.view && isClipField(path) ? [...STOCK_CLIPS] : undefined;
}
