import { EmberwalkError } from "../../core/error";
import type { VisitorText } from "../../scene-file/text";
import { warnOf, type World } from "../world";
import type { Recording, Speakers } from "./speakers";

/** A file on its way. It has neither field until it has come or failed. */
export interface Loading {
  recording?: Recording;
  hasFailed?: true;
}

/** Decoded sound is large, so only the latest few files are kept. One that is playing stays alive. */
const MOST_KEPT = 12;

/** Reads and decodes an author's sound files when they are first wanted. */
export class Recordings {
  private readonly kept = new Map<string, Loading>();
  private readonly pending = new Set<Promise<void>>();
  private readonly life = new AbortController();

  constructor(
    private readonly speakers: Speakers,
    private readonly world: Pick<World, "media" | "localise" | "warn">,
  ) {}

  /** @param field Where the scene file names it, for the warning if it cannot be had. */
  load(file: VisitorText, field: string): Loading {
    const reference = this.world.localise(file);
    let loading = this.kept.get(reference);
    if (!loading) {
      loading = {};
      const done = this.fill(loading, reference, field).finally(() => this.pending.delete(done));
      this.pending.add(done);
    }
    this.kept.delete(reference);
    this.kept.set(reference, loading);
    const [oldest] = this.kept.keys();
    if (this.kept.size > MOST_KEPT) this.kept.delete(oldest);
    return loading;
  }

  /** Lets the files that failed be tried again, since the network may be back. */
  forgive(): void {
    for (const [reference, { hasFailed }] of this.kept) if (hasFailed) this.kept.delete(reference);
  }

  async whenSettled(): Promise<void> {
    await Promise.all(this.pending);
  }

  dispose(): void {
    this.life.abort();
  }

  private async fill(loading: Loading, reference: string, field: string): Promise<void> {
    try {
      const file = await this.world.media.read(reference, "audio", this.life.signal);
      loading.recording = await this.speakers.decode(file).catch((cause: unknown) => {
        const message = `This browser cannot play "${reference}".`;
        throw new EmberwalkError({ message, hint: "Save it again, as MP3." }, { cause });
      });
    } catch (thrown) {
      loading.hasFailed = true;
      if (!this.life.signal.aborted) warnOf(this.world, thrown, field);
    }
  }
}
