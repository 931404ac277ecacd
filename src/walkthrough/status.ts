import type { Problem } from "../core/error";
import type { RoamStatus } from "../roam/roam";
import type { SkyConditions } from "../scene-file/sections/sky";

/** Something that a visitor can choose from a list. */
export interface Choice<Id extends string = string> {
  id: Id;
  title: string;
}

/** The sky as it is, and what the author lets visitors change it to. */
export interface SkyStatus extends SkyConditions {
  times: SkyConditions["time"][];
  weathers: SkyConditions["weather"][];
}

/** All that an interface shows of a walkthrough. */
export interface Status {
  /** Present while a scene loads. `fraction` runs from 0 to 1. */
  loading?: { fraction: number };
  /** Present once a scene runs. */
  scene?: { title?: string; cameras: Choice[] };
  movables: Choice[];
  roam?: RoamStatus;
  sky?: SkyStatus;
  /** True once the visitor has found out how to walk. */
  hasWalked?: boolean;
  /** True while files are held over the page. */
  dropping?: boolean;
  /** Why the last load failed, or what it had to leave out. */
  errors: readonly Problem[];
  warnings: readonly Problem[];
}

/** Holds the status, and tells listeners of each change. */
export class StatusStore {
  current: Status = { movables: [], errors: [], warnings: [] };
  private readonly listeners = new Set<(status: Status) => void>();

  update(change: Partial<Status>): void {
    this.current = { ...this.current, ...change };
    for (const listener of this.listeners) listener(this.current);
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (status: Status) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
