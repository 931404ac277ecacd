import { formatJson, isSameJson } from "./format-json";
import { JsonFile } from "./json-file";
import { readSceneFile } from "./read-scene";
import { rewriteJson } from "./rewrite-json";

const encoder = new TextEncoder();

/** A name in another letter case reads differently once what it named is gone, which takes a second. */
const MOST_PASSES = 2;

/**
 * A scene file's text.
 *
 * @param document What the author wrote, as `readSceneFile` gives it.
 * @param original An earlier text of the same scene. Its comments, layout, spelling and line ends
 *   are kept wherever the data has not changed; a deleted entry takes its own comments with it.
 */
export function writeScene(document: unknown, original?: string): string {
  const plain = `${formatJson(document)}\n`;
  if (original === undefined) return plain;

  const wanted = documentOf(plain);
  let text = original.replaceAll("\r\n", "\n");
  let written = documentOf(text);
  for (let pass = 0; pass < MOST_PASSES && written !== undefined; pass++) {
    text = rewriteBody(text, written, document);
    written = documentOf(text);
    if (!isSameJson(written, wanted)) continue;
    return original.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  }
  // The data matters more than its layout: text in an older version cannot take the newer's fields.
  return plain;
}

function rewriteBody(text: string, before: unknown, after: unknown): string {
  const json = new JsonFile(encoder.encode(text), "");
  const body = json.sourceOf([]);
  const { line = 1, column = 1 } = json.placeOf([]);
  const start = text.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
  return text.slice(0, start) + rewriteJson(body, before, after) + text.slice(start + body.length);
}

function documentOf(text: string): unknown {
  return readSceneFile(encoder.encode(text), "").document;
}
