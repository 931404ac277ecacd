import { Registry } from "../../core/registry";
import type { MediaKind } from "../../project/media";
import { webAddress } from "../../scene-file/links";
import type { HotspotData } from "../../scene-file/sections/hotspots";
import type { HotspotEntry, HotspotKind, MediaStatus, OpenHotspot } from "../status";
import { warnOf, type World } from "../world";

type MediaField = Exclude<HotspotKind, "text">;

/** The richest first. */
const MEDIA: [MediaField, MediaKind][] = [
  ["video", "video"],
  ["audio", "audio"],
  ["image", "illustration"],
];

export interface Hotspot extends HotspotData {
  field: string;
  entry: HotspotEntry;
}

/** A scene's hotspots, and the one that is open. Its files are read when it opens, and then let go. */
export class Hotspots {
  readonly all: Hotspot[];
  open?: OpenHotspot;
  /** Those that this visitor has opened. */
  readonly seen = new Set<string>();

  private readonly byId = new Registry<Hotspot>("hotspot");
  private closed = new AbortController();
  private loading: Promise<unknown> = Promise.resolve();

  constructor(
    data: readonly HotspotData[],
    private readonly world: Pick<World, "media" | "localise" | "warn">,
    private readonly onChange: () => void,
  ) {
    this.all = data.map((hotspot, index) => {
      const { id, title = id, position, text } = hotspot;
      const kind = MEDIA.find(([field]) => hotspot[field])?.[0] ?? "text";
      return {
        ...hotspot,
        field: `hotspots[${index}]`,
        entry: { id, title, position, kind, text },
      };
    });
    for (const hotspot of this.all) this.byId.add(hotspot.id, hotspot);
  }

  /** An unknown id is an error. The one that is open stays as it is. */
  show(id: string): void {
    const hotspot = this.byId.get(id);
    if (this.open?.id === id) return;
    const { entry, imageText, transcript, link } = hotspot;
    this.letGo();
    this.seen.add(id);
    const open: OpenHotspot = { ...entry, imageText, transcript, link: webAddress(link) };
    const media = MEDIA.filter(([field]) => hotspot[field]);
    for (const [field] of media) open[field] = { state: "loading" };
    this.open = open;
    this.loading = Promise.all(media.map(([field, kind]) => this.load(hotspot, field, kind)));
    this.onChange();
  }

  close(): void {
    if (!this.open) return;
    this.letGo();
    this.onChange();
  }

  /** The browser could not show or play a file of the open hotspot. */
  failed(field: MediaField): void {
    const hotspot = this.open && this.byId.get(this.open.id);
    if (!hotspot?.[field]) return;
    const file = this.world.localise(hotspot[field]);
    const message = `This browser cannot ${field === "image" ? "show" : "play"} "${file}".`;
    const hint = "Save it again: a picture as JPEG, a recording as MP3, a film as MP4 with H.264.";
    this.world.warn({ message, hint }, `${hotspot.field}.${field}`);
    this.settle(field, { state: "missing", file });
  }

  async whenSettled(): Promise<void> {
    await this.loading;
  }

  private letGo(): void {
    this.closed.abort();
    this.closed = new AbortController();
    this.open = undefined;
  }

  private async load(hotspot: Hotspot, field: MediaField, kind: MediaKind): Promise<void> {
    const { signal } = this.closed;
    const file = this.world.localise(hotspot[field] ?? "");
    try {
      const url = await this.addressOf(file, kind, signal);
      if (!signal.aborted) this.settle(field, { state: "ready", url });
    } catch (thrown) {
      if (signal.aborted) return;
      warnOf(this.world, thrown, `${hotspot.field}.${field}`);
      this.settle(field, { state: "missing", file });
    }
  }

  private async addressOf(file: string, kind: MediaKind, signal: AbortSignal): Promise<string> {
    const { media } = this.world;
    const streamed = kind === "illustration" ? undefined : await media.stream(file, signal);
    if (streamed !== undefined) return streamed;
    const blob = await media.read(file, kind, signal);
    signal.throwIfAborted();
    const url = URL.createObjectURL(blob);
    signal.addEventListener("abort", () => URL.revokeObjectURL(url));
    return url;
  }

  private settle(field: MediaField, status: MediaStatus): void {
    this.open &&= { ...this.open, [field]: status };
    this.onChange();
  }
}
