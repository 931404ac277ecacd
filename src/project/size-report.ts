import { extensionOf } from "./paths";
import type { Site } from "./publish";

export interface SizeRow {
  name: string;
  bytes: number;
}

/** What a published site weighs, before a server compresses it. */
export interface SizeReport {
  totalBytes: number;
  fileCount: number;
  /** The total by kind of file, the heaviest first. */
  kinds: SizeRow[];
  /** The heaviest of the author's files, which are the ones that they can do something about. */
  largest: SizeRow[];
}

const LARGEST_LISTED = 5;
const KILOBYTE = 1024;

const KINDS: [string, RegExp][] = [
  ["Models", /^(glb|gltf|bin|obj|mtl|bvh|vcc)$/],
  ["Pictures", /^(png|jpe?g|webp|avif|gif|bmp|ktx2|hdr)$/],
  ["Sounds and video", /^(mp3|wav|ogg|oga|opus|m4a|aac|flac|weba|webm|mp4)$/],
];

export function reportSizes({ files, sceneFiles }: Site): SizeReport {
  const own = new Set(sceneFiles);
  const rows = [...files].map(([name, { length }]) => ({ name, bytes: length }));
  const kinds = new Map<string, number>();
  for (const { name, bytes } of rows) {
    const kind = own.has(name) ? (assetKindOf(name) ?? "Scene") : "Viewer";
    kinds.set(kind, (kinds.get(kind) ?? 0) + bytes);
  }
  const heaviestFirst = (first: SizeRow, second: SizeRow): number => second.bytes - first.bytes;
  const ownRows = rows.filter(({ name }) => own.has(name));
  return {
    totalBytes: rows.reduce((sum, { bytes }) => sum + bytes, 0),
    fileCount: rows.length,
    kinds: [...kinds].map(([name, bytes]) => ({ name, bytes })).sort(heaviestFirst),
    largest: ownRows.sort(heaviestFirst).slice(0, LARGEST_LISTED),
  };
}

/** Undefined for a file that is no model, picture or sound. */
export function assetKindOf(path: string): string | undefined {
  return KINDS.find(([, pattern]) => pattern.test(extensionOf(path)))?.[0];
}

/** Such as "820 kB" or "4.3 MB". */
export function formatBytes(bytes: number): string {
  if (bytes < KILOBYTE) return `${bytes} B`;
  const kilobytes = Math.round(bytes / KILOBYTE);
  return kilobytes < KILOBYTE ? `${kilobytes} kB` : `${(bytes / KILOBYTE ** 2).toFixed(1)} MB`;
}
