/** How the sections of a scene file are presented. A section that is not named here still shows. */
import { valueAt, type FieldPath } from "../scene-file/field-path";
import { sceneJsonSchema } from "../scene-file/json-schema";
import { schemaAt } from "../scene-file/schema-forms";
import { shapeOf } from "../ui/form/shape";
import { humanise, singular } from "../ui/form/wording";
import type { IconName } from "../ui/icons";
import { nameAt } from "./commands/rename";

/** A list of the scene, or its effect definitions. */
export interface Collection {
  key: string;
  title: string;
  /** What one entry is called. */
  noun: string;
  icon: IconName;
  /** The fields that come first. The others are folded away. Default: all. */
  main?: string[];
}

/** Settings of which a scene has only one. */
export interface Page {
  title: string;
  icon: IconName;
  /** The scene's sections that it shows. The first is what is selected for it. */
  keys: string[];
}

const PLACED = ["position", "heading", "size"];
const STOP_FIELDS = ["camera", "title", "caption", "narration", "seconds", "cues"];
const COPIES = ["places", "scatter"];

const COLLECTIONS: Record<string, Partial<Collection> & { icon: IconName }> = {
  cameras: { icon: "camera" },
  effects: {
    icon: "flame",
    main: ["effect", "style", ...PLACED, "intensity", "color", "movable", "title"],
  },
  characters: {
    icon: "person",
    main: ["model", "position", "heading", "height", "clip", "behaviour"],
  },
  crowds: { icon: "crowd", main: ["model", "count", "position", "radius", "clip", "behaviour"] },
  hotspots: { icon: "pin", main: ["title", "text", "image", "audio", "video", "position"] },
  tours: { icon: "route" },
  lights: { icon: "light" },
  props: { icon: "box", main: ["model", ...PLACED, "solid", ...COPIES] },
  trees: { icon: "tree", main: ["kind", "height", "spread", "density", ...PLACED, ...COPIES] },
  sprites: { icon: "image", main: ["image", "height", "billboard", "blend", ...PLACED, ...COPIES] },
  water: { icon: "water", noun: "Water" },
  backdrops: { icon: "backdrop" },
  sounds: { icon: "sound" },
  zones: { icon: "area" },
  rules: { icon: "rules" },
  blocks: { icon: "block", title: "Saved blocks" },
  variables: { icon: "variable" },
  effectDefinitions: { icon: "sparkle", title: "Your effects", noun: "Effect design" },
};

const PAGES: Page[] = [
  { title: "Model", icon: "building", keys: ["environment"] },
  { title: "Sky and weather", icon: "sun", keys: ["sky", "wind"] },
  { title: "Visitor and start", icon: "flag", keys: ["spawn", "avatar", "view"] },
  { title: "Interface", icon: "settings", keys: ["interface"] },
  { title: "Kiosk", icon: "screen", keys: ["kiosk"] },
];

const LABELS: Record<string, string> = {
  id: "Name",
  fov: "Field of view",
  up: "Up axis",
  spawn: "Start",
  view: "Starting view",
  target: "Looks at",
  heading: "Rotation",
  gaze: "Looks around",
  clip: "Animation",
  clips: "Animations",
  imageText: "Picture's description",
  image: "Picture",
  audio: "Recording",
  video: "Film",
  via: "Waypoints",
  seconds: "Duration",
  flightSeconds: "Flight",
  fog: "Haze",
  most: "Most at once",
  stick: "On-screen stick",
  words: "Interface wording",
  idleSeconds: "Idle time",
  ambient: "Sky light",
  choices: "Visitors' choices",
  sway: "Sway in the wind",
  scatter: "Scatter areas",
  places: "More places",
  attach: "Carrier",
  autostart: "Starts by itself",
  $schema: "Schema address",
};

/** Every row of the hierarchy asks for these, and they never change. */
const made: { collections?: Collection[]; pages?: Page[] } = {};

export function collections(): Collection[] {
  return (made.collections ??= listCollections());
}

export function pages(): Page[] {
  return (made.pages ??= listPages());
}

function listCollections(): Collection[] {
  const root = sceneJsonSchema();
  const isCollection = (key: string): boolean =>
    ["list", "record"].includes(shapeOf(root.properties?.[key], root).kind);
  const keys = Object.keys({ ...COLLECTIONS, ...root.properties }).filter(isCollection);
  return keys.map((key) => {
    const { title = humanise(key), icon = "box", ...rest } = COLLECTIONS[key] ?? {};
    return { key, title, icon, noun: humanise(singular(title)), ...rest };
  });
}

function listPages(): Page[] {
  const claimed = [...PAGES.flatMap(({ keys }) => keys), ...collections().map(({ key }) => key)];
  const rest = Object.keys(sceneJsonSchema().properties ?? {}).filter(
    (key) => !claimed.includes(key),
  );
  const keys = [...new Set(["title", ...rest])].filter((key) => key !== "emberwalk");
  return [{ title: "Exhibition", icon: "file", keys }, ...PAGES];
}

export function collectionOf([key]: FieldPath): Collection | undefined {
  return collections().find((collection) => collection.key === key);
}

export function pageOf([key]: FieldPath): Page | undefined {
  return pages().find(({ keys }) => keys.includes(String(key)));
}

/** A designer's word for a field, where the file's own is not one. */
export function labelOf(path: FieldPath): string | undefined {
  if (path[0] === "environment" && path[1] === "model") return "File";
  return valueAt(LABELS, path.slice(-1)) as string | undefined;
}

/** What the field at a path, or the list that it is an item of, is called in the inspector. */
export function fieldName(path: FieldPath): string {
  const field = path.slice(0, path.findLastIndex((step) => typeof step === "string") + 1);
  return labelOf(field) ?? humanise(String(field.at(-1)));
}

/** The fields that come first in an entry or a tour's stop. Undefined where all do. */
export function mainFieldsOf(path: FieldPath): string[] | undefined {
  if (path.length === 4 && path[2] === "stops") return STOP_FIELDS;
  return path.length === 2 ? COLLECTIONS[String(path[0])]?.main : undefined;
}

/** What an entry, a tour's stop or a page is called in the hierarchy. */
export function titleOf(data: unknown, path: FieldPath): string {
  if (path[2] === "stops") {
    const camera = valueAt(data, [...path, "camera"]);
    const name = nameAt(data, path) ?? (typeof camera === "string" ? camera : "Stop");
    return `${Number(path[3]) + 1}. ${name}`;
  }
  return pageOf(path)?.title ?? nameAt(data, path) ?? "Unnamed";
}

/** Whether the data has something here that no control shows: an unknown field, or a list that is none. */
export function isStray(data: unknown, field: FieldPath): boolean {
  const value = valueAt(data, field);
  if (field.length === 0 || value === undefined) return false;
  if (field.length === 1 && collectionOf(field)) return !Array.isArray(value);
  const root = sceneJsonSchema();
  return schemaAt(root, data, field) === undefined;
}

/** What is selected in order to show a field: its entry, or its page. */
export function ownerOf(field: FieldPath): FieldPath | undefined {
  const page = pageOf(field);
  if (page) return [page.keys[0]];
  return collectionOf(field) && field.length > 1 ? field.slice(0, 2) : undefined;
}
