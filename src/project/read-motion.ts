import { decodeText } from "../core/decode-text";
import type { Motion } from "../rig/clip";
import { readBvh } from "../rig/motion/read-bvh";
import { sniffFile, wrongKind } from "./file-kind";
import { checkFileSize, LARGEST_MEGABYTES } from "./file-source";

/** @throws EmberwalkError if the bytes are not a sound BVH file. */
export function readMotion(bytes: Uint8Array, path: string): { text: string; motion: Motion } {
  const kind = sniffFile(bytes);
  if (kind !== "text") throw wrongKind(path, kind, "a BVH file", "Export the motion as BVH.");
  checkFileSize(path, bytes.length, LARGEST_MEGABYTES.text);
  const { text } = decodeText(bytes);
  return { text, motion: readBvh(text, path) };
}
