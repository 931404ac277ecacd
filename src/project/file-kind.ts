/** Tells what a file is from its first bytes, whatever it is called. */
import { utf16Encoding } from "../core/decode-text";
import { EmberwalkError } from "../core/error";

interface KindRule {
  /** Completes "This is ...". */
  noun: string;
  /** Matches the start of the file, read as one letter for each byte. */
  start?: RegExp;
  /** The way out, where it does not depend on what was wanted. */
  hint?: string;
  /** Given where a browser may not tell it from the bytes. */
  mediaType?: string;
}

const EXPORT_AS_GLB = "Open it in a 3D program such as Blender, and export it as GLB.";
const UNPACK = "Unpack it, and use the files inside.";

/* eslint-disable no-control-regex -- file signatures are control characters */
const KINDS = {
  glb: { noun: "a GLB model", start: /^glTF/ },
  vcc: { noun: "a VCC character", start: /^\x89VCC/ },
  png: { noun: "a PNG image", start: /^\x89PNG/ },
  jpeg: { noun: "a JPEG image", start: /^\xff\xd8\xff/ },
  webp: { noun: "a WebP image", start: /^RIFF.{4}WEBP/s },
  ktx2: { noun: "a KTX2 texture", start: /^\xabKTX 20/ },
  avif: { noun: "an AVIF image", start: /^.{4}ftypavi/s },
  gif: { noun: "a GIF image", start: /^GIF8[79]a/ },
  bmp: { noun: "a BMP image", start: /^BM.{4}\0{4}/s },
  heic: { noun: "a HEIC image", start: /^.{4}ftyp(hei|mif1)/s },
  mp4: {
    noun: "an MP4 file",
    start: /^(.{4}(ftyp|mdat)|\0.{3}(moov|wide))/s,
    mediaType: "video/mp4",
  },
  webm: { noun: "a WebM file", start: /^\x1aE\xdf\xa3/, mediaType: "video/webm" },
  avi: { noun: "an AVI film", start: /^RIFF.{4}AVI /s },
  ogg: { noun: "an Ogg file", start: /^OggS/, mediaType: "audio/ogg" },
  wav: { noun: "a WAV recording", start: /^RIFF.{4}WAVE/s, mediaType: "audio/wav" },
  flac: { noun: "a FLAC recording", start: /^fLaC/, mediaType: "audio/flac" },
  mp3: {
    noun: "an MP3 recording",
    start: /^(ID3[\x02-\x04]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
    mediaType: "audio/mpeg",
  },
  hdr: { noun: "a Radiance HDR image", start: /^#\?(RADIANCE|RGBE)/ },
  exr: { noun: "an OpenEXR image", start: /^v\/1\x01/ },
  tiff: { noun: "a TIFF image", start: /^(II\*\0|MM\0\*)/ },
  dds: { noun: "a DDS texture", start: /^DDS \x7c/ },
  psd: { noun: "a Photoshop image", start: /^8BPS/ },
  pdf: { noun: "a PDF document", start: /^%PDF-/ },
  rtf: { noun: "a rich text document", start: /^\{\\rtf/, hint: "Save it as plain text." },
  zip: { noun: "a zip archive", start: /^PK[\x03\x05]/, hint: UNPACK },
  archive: { noun: "a compressed archive", start: /^(\x1f\x8b|Rar!|7z\xbc)/, hint: UNPACK },
  fbx: { noun: "an FBX model", start: /^(Kaydara FBX|; FBX)/, hint: EXPORT_AS_GLB },
  blend: { noun: "a Blender file", start: /^BLENDER/, hint: EXPORT_AS_GLB },
  usd: { noun: "a USD model", start: /^(#usda|PXR-USDC)/, hint: EXPORT_AS_GLB },
  ply: { noun: "a PLY model", start: /^ply\s+format/, hint: EXPORT_AS_GLB },
  stl: { noun: "an STL model", start: /^solid\b.*\s+facet/, hint: EXPORT_AS_GLB },
  collada: { noun: "a COLLADA model", start: /^(<\?xml.*?>\s*)?<COLLADA/s, hint: EXPORT_AS_GLB },
  lfs: {
    noun: "a Git LFS pointer",
    start: /^version https:\/\/git-lfs/,
    hint: 'Run "git lfs pull" to fetch the file itself.',
  },
  html: {
    noun: "an HTML web page",
    start: /^\s*(<\?xml.*?>\s*)?<(!doctype html|!--|html|head|body|title|meta|script|h1|div|p)/is,
    hint: "A server sends one in place of a missing file: check the path, or download it again.",
  },
  json: { noun: "JSON text", start: /^\s*\{/ },
  // Exporters leave the odd zero in text, and pad its end with them.
  binary: {
    noun: "binary data of an unknown kind",
    start: /^\0|^([^\0-\x08]*[\0-\x08]+(?![\0-\x08])){4}/,
  },
  text: { noun: "plain text" },
  empty: { noun: "empty" },
} satisfies Record<string, KindRule>;
/* eslint-enable no-control-regex */

export type FileKind = keyof typeof KINDS;

const SNIFFED_BYTES = 1024;

export function sniffFile(bytes: Uint8Array): FileKind {
  if (bytes.length === 0) return "empty";
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const kind = kindOf(String.fromCharCode(...head).replace(/^\xef\xbb\xbf/, ""));
  const utf16 = kind === "binary" || kind === "json" ? utf16Encoding(head) : undefined;
  return utf16 ? kindOf(new TextDecoder(utf16).decode(head)) : kind;
}

export function mediaTypeOf(kind: FileKind): string | undefined {
  const rule: KindRule = KINDS[kind];
  return rule.mediaType;
}

/**
 * The error for a file that is not what it was taken for.
 *
 * @param wanted What it should have been, such as "a GLB model".
 * @param hint The way out, unless this kind of file has a better one.
 */
export function wrongKind(
  file: string,
  kind: FileKind,
  wanted: string,
  hint: string,
): EmberwalkError {
  if (kind === "empty") {
    return new EmberwalkError({
      file,
      message: "The file is empty.",
      hint: "Copy or save it again.",
    });
  }
  const rule: KindRule = KINDS[kind];
  const message = `This is ${rule.noun}, not ${wanted}.`;
  return new EmberwalkError({ file, message, hint: rule.hint ?? hint });
}

export function cutShort(file: string, evidence: string): EmberwalkError {
  return new EmberwalkError({
    file,
    message: `The file is truncated: ${evidence}.`,
    hint: "Copy, download or export it again.",
  });
}

function kindOf(head: string): FileKind {
  const rules = Object.entries(KINDS) as [FileKind, KindRule][];
  return rules.find(([, rule]) => rule.start?.test(head))?.[0] ?? "text";
}
