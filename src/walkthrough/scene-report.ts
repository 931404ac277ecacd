import { describeProblem, type Problem } from "../core/error";
import type { Status, StatusStore } from "./status";

/** A display that runs for a month may meet ever new problems, so only the latest are kept. */
const MOST_SHOWN = 200;

/**
 * What one scene has to tell the interface. While the scene is being built beside another, the
 * news is held back; `publish` hands it over, and passes on the rest as it comes.
 */
export class SceneReport {
  private held: Partial<Status> = { movables: [], errors: [], warnings: [] };
  private store?: StatusStore;

  update(change: Partial<Status>): void {
    if (this.store) this.store.update(change);
    else this.held = { ...this.held, ...change };
  }

  /** Adds warnings, except those that are showing already. */
  warn(...problems: readonly Problem[]): void {
    this.add("warnings", problems);
  }

  /** Likewise for errors that leave the rest of the scene running. */
  fail(...problems: readonly Problem[]): void {
    this.add("errors", problems);
  }

  publish(store: StatusStore): void {
    this.store = store;
    store.update({ ...this.held, loading: undefined });
  }

  private add(list: "warnings" | "errors", problems: readonly Problem[]): void {
    const shown = (this.store?.current ?? this.held)[list] ?? [];
    const known = new Set(shown.map(describeProblem));
    const fresh = problems.filter((problem) => !known.has(describeProblem(problem)));
    if (fresh.length > 0) this.update({ [list]: [...shown, ...fresh].slice(-MOST_SHOWN) });
  }
}
