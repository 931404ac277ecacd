/** An effect as a file of its own. This is a stored format: every version has to open for ever. */
import * as z from "zod";
import { EmberwalkError, type Problem } from "../core/error";
import { matchName } from "../core/match-name";
import { suggestName } from "../core/suggest";
import type { EffectDefinition } from "../particles/definition/schema";
import { explainIssue, explainRepeat, explainUnknownField } from "../scene-file/explain-issue";
import { valueAt } from "../scene-file/field-path";
import { formatJson } from "../scene-file/format-json";
import { JsonFile, MOST_PROBLEMS } from "../scene-file/json-file";
import { tooNew } from "../scene-file/migrate";
import { interpretScene, type SceneAsset } from "../scene-file/read-scene";
import { FORMAT_VERSION } from "../scene-file/schema";
import { tidy, tidyPath } from "../scene-file/tidy";
import { fromBase64, toBase64 } from "./base64";
import { sniffFile, wrongKind } from "./file-kind";
import { checkFileSize, LARGEST_MEGABYTES, type FileLocation } from "./file-source";
import { checkImage } from "./image-file";
import { resolveReference } from "./paths";
import { problemsOf } from "./project-reader";

export const EFFECT_ENDING = ".effect.json";

const EFFECT_VERSION = 1;

const headSchema = z.object({
  emberwalkEffect: z.int().min(1),
  name: z.string().optional(),
  effectDefinitions: z.record(z.string(), z.unknown()),
  images: z.record(z.string(), z.string()).default({}),
});

/** An effect with all that it needs. */
export interface EffectBundle {
  name: string;
  /** It, and the effects that its events play, as their author wrote them. */
  definitions: Record<string, unknown>;
  /** By the path that the definitions name. */
  images: Map<string, Uint8Array>;
}

interface EffectFile {
  /** Undefined when there are errors. */
  effect?: EffectBundle & { understood: Record<string, EffectDefinition> };
  errors: Problem[];
  warnings: Problem[];
}

export function writeEffectFile({ name, definitions, images }: EffectBundle): string {
  const embedded = [...images].map(([path, bytes]) => [path, toBase64(bytes)] as const);
  const file: z.input<typeof headSchema> = {
    emberwalkEffect: EFFECT_VERSION,
    name,
    effectDefinitions: definitions,
    images: embedded.length > 0 ? Object.fromEntries(embedded) : undefined,
  };
  return `${formatJson(file)}\n`;
}

/**
 * Reads an effect file as tolerantly as a scene file, and reports all its mistakes at once. An image
 * that is not in the file is looked for beside it.
 */
export async function readEffectFile(location: FileLocation): Promise<EffectFile> {
  try {
    return await read(location);
  } catch (error) {
    return { errors: problemsOf(error), warnings: [] };
  }
}

async function read(location: FileLocation): Promise<EffectFile> {
  const { source, path } = location;
  const bytes = await source.read(path);
  const kind = sniffFile(bytes);
  if (kind !== "json" && kind !== "text") {
    throw wrongKind(path, kind, "an effect file", `Choose a ${EFFECT_ENDING} file.`);
  }
  checkFileSize(path, bytes.length, LARGEST_MEGABYTES.json);
  const json = new JsonFile(bytes, path);
  const { head, warnings: headWarnings } = readHead(json);

  const { effectDefinitions } = head;
  const asScene = { emberwalk: FORMAT_VERSION, environment: { model: "-" }, effectDefinitions };
  const file = interpretScene(asScene, json);
  const errors = [...file.errors];
  const warnings = [...headWarnings, ...file.warnings];
  const embedded = new Map(Object.entries(head.images).map(([key, text]) => [tidyPath(key), text]));
  const images = new Map<string, Uint8Array>();
  for (const asset of file.assets.filter((each) => each.kind === "image")) {
    if (images.has(asset.reference)) continue;
    try {
      images.set(asset.reference, await readImage(asset, embedded, location));
    } catch (error) {
      errors.push(...problemsOf(error, asset.place));
    }
  }
  const name = mainName(head, json);
  if (!file.scene || errors.length > 0) return { errors, warnings };
  const definitions = valueAt(file.document, ["effectDefinitions"]) as Record<string, unknown>;
  const understood = file.scene.effectDefinitions;
  return { effect: { name, definitions, images, understood }, errors, warnings };
}

function readHead(json: JsonFile): { head: z.output<typeof headSchema>; warnings: Problem[] } {
  const schema = z.toJSONSchema(headSchema, { io: "input" });
  const tidied = tidy(json.value, schema);
  const version = valueAt(tidied.document, ["emberwalkEffect"]);
  if (version === undefined) {
    throw new EmberwalkError({
      ...json.placeOf([]),
      message: 'This is not an effect file: it has no "emberwalkEffect".',
      hint: `One starts with { "emberwalkEffect": ${EFFECT_VERSION}, "effectDefinitions": { … } }.`,
    });
  }
  if (typeof version === "number" && version > EFFECT_VERSION) {
    const place = json.placeOf(["emberwalkEffect"]);
    throw new EmberwalkError({ ...place, ...tooNew("effect", version, EFFECT_VERSION) });
  }
  const { data: head, error } = headSchema.safeParse(tidied.document);
  const issues = error?.issues.slice(0, MOST_PROBLEMS) ?? [];
  const errors = [
    ...tidied.repeats.map((path) => explainRepeat(path, json)),
    ...issues.flatMap((each) => explainIssue(each, { json, schema, tidied })),
  ];
  if (!head || errors.length > 0) throw new EmberwalkError(errors);
  const unknown = tidied.unknownFields.filter(({ path }) => path.length === 1);
  const warnings = unknown.slice(0, MOST_PROBLEMS).map((each) => explainUnknownField(each, json));
  return { head, warnings };
}

function mainName(
  { name, effectDefinitions }: z.output<typeof headSchema>,
  json: JsonFile,
): string {
  const names = Object.keys(effectDefinitions);
  const found = name === undefined ? names.at(0) : matchName(name, names);
  if (found !== undefined) return found;
  throw new EmberwalkError({
    ...json.placeOf([name === undefined ? "effectDefinitions" : "name"]),
    message: `The file defines no effect${name === undefined ? "" : ` "${name}"`}.`,
    hint: name === undefined ? "Export it again." : suggestName(name, names),
  });
}

async function readImage(
  { reference }: SceneAsset,
  embedded: ReadonlyMap<string, string>,
  { source, path }: FileLocation,
): Promise<Uint8Array> {
  const text = embedded.get(reference);
  const bytes =
    text === undefined
      ? await source.read(resolveReference(path, reference))
      : decodeImage(text, reference);
  checkImage(bytes, reference);
  return bytes;
}

function decodeImage(text: string, name: string): Uint8Array {
  const bytes = fromBase64(text);
  if (bytes) return bytes;
  const message = `The image "${name}" in the file is not valid base64.`;
  throw new EmberwalkError({ message, hint: "Export the effect again." });
}
