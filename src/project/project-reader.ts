import { EmberwalkError, type Problem } from "../core/error";
import type { Place } from "../scene-file/json-file";
import type { FileSource } from "./file-source";
import { resolveReference } from "./paths";

export interface FoundFile {
  path: string;
  bytes: Uint8Array;
}

export interface Progress {
  loadedBytes: number;
  /** Of the files found so far. It grows as each file names others. */
  totalBytes: number;
  /** From 0 to 1. It never goes back, and is 1 only at the end. */
  fraction: number;
}

export interface OpenOptions {
  /** Stops the reading; the call then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Told why a file that a model names could not be had. A warning or an error says so too. */
  onMissing?: (problem: Problem) => void;
  /**
   * Reads only what a visitor's first step needs. The files of scenery that is not solid are left
   * for the project's `readRest`; media and other scenes, for whoever comes to want them.
   */
  deferScenery?: boolean;
}

/** Room for files not yet found, so that a small file that names large ones does not fill the bar. */
const UNSEEN_BYTES = 256 * 1024;

/** The guess at what is left of a file whose size the source cannot tell. */
const UNKNOWN_REST_BYTES = 2 * 1024 * 1024;

/** Reads the files of one project: each once, with one measure of progress for all. */
export class ProjectReader {
  private readonly reads = new Map<string, Promise<Uint8Array>>();
  private readonly progress: Progress = { loadedBytes: 0, totalBytes: 0, fraction: 0 };

  constructor(
    private readonly source: FileSource,
    private readonly options: OpenOptions = {},
  ) {}

  read(path: string): Promise<Uint8Array> {
    const read = this.reads.get(path) ?? this.start(path);
    this.reads.set(path, read);
    return read;
  }

  /**
   * Reads a file that another one names.
   *
   * @param spellings What the reference may mean, the likeliest first. If none can be read, the
   *   error is the first one's.
   */
  async readReference(from: string, spellings: string[]): Promise<FoundFile> {
    const errors: EmberwalkError[] = [];
    for (const spelling of spellings) {
      try {
        const path = resolveReference(from, spelling);
        return { path, bytes: await this.read(path) };
      } catch (error) {
        if (!(error instanceof EmberwalkError)) throw error;
        errors.push(error);
      }
    }
    this.options.onMissing?.(errors[0].problems[0]);
    throw errors[0];
  }

  /** A reader for a later time, which does not fetch again what this one has. */
  resume(signal?: AbortSignal): ProjectReader {
    const reader = new ProjectReader(this.source, { signal });
    for (const [path, read] of this.reads) reader.reads.set(path, read);
    return reader;
  }

  finish(): void {
    this.options.signal?.throwIfAborted();
    this.options.onProgress?.({ ...this.progress, fraction: 1 });
  }

  private async start(path: string): Promise<Uint8Array> {
    const { progress, options } = this;
    const counted = { loaded: 0, total: 0 };
    const count = (loaded: number, total = loaded + UNKNOWN_REST_BYTES): void => {
      progress.loadedBytes += loaded - counted.loaded;
      progress.totalBytes += total - counted.total;
      Object.assign(counted, { loaded, total });
      const fraction = progress.loadedBytes / (progress.totalBytes + UNSEEN_BYTES);
      progress.fraction = Math.max(progress.fraction, fraction);
      if (!options.signal?.aborted) options.onProgress?.({ ...progress });
    };
    const bytes = await this.source.read(path, { signal: options.signal, onProgress: count });
    options.signal?.throwIfAborted();
    count(bytes.length, bytes.length);
    return bytes;
  }
}

/**
 * The problems of a caught EmberwalkError; anything else is thrown on. One that is not inside any
 * file, such as a missing file, is placed where the file was asked for.
 */
export function problemsOf(error: unknown, askedAt: Place = {}): Problem[] {
  if (!(error instanceof EmberwalkError)) throw error;
  return error.problems.map((problem) => (problem.file ? problem : { ...askedAt, ...problem }));
}

/** Says what was done about a problem that does not stop the loading. */
export function withOutcome(problems: Problem[], outcome: string): Problem[] {
  return problems.map((problem) => ({ ...problem, message: `${problem.message} ${outcome}` }));
}
