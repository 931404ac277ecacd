/** The files that a page reads only when they are wanted: recordings, films and hotspots' pictures. */
import type { AssetKind } from "../scene-file/fields";
import { mediaTypeOf, sniffFile, wrongKind, type FileKind } from "./file-kind";
import type { FileLocation } from "./file-source";
import { checkPicture } from "./image-file";
import { resolveReference } from "./paths";

const MEDIA_KINDS = ["illustration", "audio", "video"] as const;

export type MediaKind = (typeof MEDIA_KINDS)[number];

const PLAYABLE: Record<"audio" | "video", { kinds: FileKind[]; noun: string; hint: string }> = {
  audio: {
    kinds: ["mp3", "wav", "flac", "ogg", "mp4", "webm"],
    noun: "a recording that browsers play",
    hint: "Save it as MP3.",
  },
  video: {
    kinds: ["mp4", "webm", "ogg"],
    noun: "a film that browsers play",
    hint: "Save it as MP4, with H.264 and AAC.",
  },
};

export function isMedia(kind: AssetKind): kind is MediaKind {
  return MEDIA_KINDS.some((each) => each === kind);
}

/** @throws EmberwalkError if the bytes are not of a format that browsers know for this kind. */
export function checkMedia(bytes: Uint8Array, file: string, kind: MediaKind): void {
  if (kind === "illustration") return checkPicture(bytes, file);
  const { kinds, noun, hint } = PLAYABLE[kind];
  const found = sniffFile(bytes);
  if (!kinds.includes(found)) throw wrongKind(file, found, noun, hint);
}

/** Reads the media of the scene file at a location, by their paths as they stand in it. */
export class MediaReader {
  /** @param held Files that are in memory already, which need no reading. */
  constructor(
    private readonly scene: FileLocation,
    private readonly held: ReadonlyMap<string, Uint8Array>,
  ) {}

  /** @throws EmberwalkError that names the file, if it is missing or of the wrong kind. */
  async read(reference: string, kind: MediaKind, signal?: AbortSignal): Promise<Blob> {
    const path = resolveReference(this.scene.path, reference);
    const bytes = this.held.get(reference) ?? (await this.scene.source.read(path, { signal }));
    checkMedia(bytes, path, kind);
    return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mediaTypeOf(sniffFile(bytes)) });
  }

  /** An address from which it can be played as it downloads, if its source has one for it. */
  async stream(reference: string, signal?: AbortSignal): Promise<string | undefined> {
    if (this.held.has(reference)) return undefined;
    return this.scene.source.addressOf?.(resolveReference(this.scene.path, reference), signal);
  }
}
