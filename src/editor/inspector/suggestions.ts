import { clipNames } from "../../project/figures";
import type { CheckedModel } from "../../project/read-model";
import { namesIn } from "../../project/scenery";
import { STOCK_CLIPS } from "../../rig/clip-names";
import type { FieldPath } from "../../scene-file/field-path";
import type { Editor } from "../editor";

export function isClipField(path: FieldPath): boolean {
  return path.at(-1) === "clip" || path.at(-2) === "clips";
}

/** The names from within a model that a free-text field may hold. Undefined for any other field. */
export function suggestionsFor({ document, live }: Editor, path: FieldPath): string[] | undefined {
  const modelOf = (owner: FieldPath): CheckedModel | undefined =>
    live.view?.visit.parts.project.models.get(String(document.get([...owner, "model"])));
  const own = modelOf(path.slice(0, path[0] === "avatar" ? 1 : 2));
  if (isClipField(path)) return [...new Set([...(clipNames(own) ?? []), ...STOCK_CLIPS])];
  if (path.at(-1) === "node" || path.at(-2) === "hide") return own ? namesIn(own).nodes : [];
  const environment = path.at(-2) === "on" ? modelOf(["environment"]) : undefined;
  return environment && [...new Set(Object.values(namesIn(environment)).flat())];
}
