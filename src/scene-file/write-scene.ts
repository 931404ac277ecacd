import { formatJson, isSameJson } from "./format-json";
import { JsonFile } from "./json-file";
import { readSceneFile } from "./read-scene";
import { rewriteJson } from "./rewrite-json";

const encoder = new TextEncoder();

/**
 * A scene file's text.
 *
 * @param document What the author wrote, as `readSceneFile` gives it.
 * @param original An earlier text of the same scene. Its comments, layout, spelling and line ends
 *   are kept wherever the data has not changed; a deleted entry takes its own comments with it.
 */
export function writeScene(document: unknown, original?: string): string {
  const plain = `${formatJson(document)}\n`;
  const before = original === undefined ? undefined : documentOf(original);
  if (original === undefined || before === undefined) return plain;

  const text = original.replaceAll("\r\n", "\n");
  const json = new JsonFile(encoder.encode(text), "");
  const body = json.sourceOf([]);
  const { line = 1, column = 1 } = json.placeOf([]);
  const start = text.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
  const rewritten =
    text.slice(0, start) + rewriteJson(body, before, document) + text.slice(start + body.length);

  // The data matters more than its layout: text in an older version cannot take the newer's fields.
  if (!isSameJson(documentOf(rewritten), documentOf(plain))) return plain;
  return original.includes("\r\n") ? rewritten.replaceAll("\n", "\r\n") : rewritten;
}

function documentOf(text: string): unknown {
  return readSceneFile(encoder.encode(text), "").document;
}
