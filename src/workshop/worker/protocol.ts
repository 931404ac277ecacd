/** What the page asks of its worker. No request relies on an earlier one, so any may be cut off. */
import type { Outcome } from "../../algorithms/library";
import type { Method } from "../../algorithms/method";
import type { GivenSettings } from "../../algorithms/settings";
import type { Problem } from "../../core/error";
import type { FileMap } from "../../project/memory-source";
import type { Parcel } from "./parcel";

/** A method as the page knows it. Its code stays in the worker. */
export type Declaration = Omit<Method, "run">;

/** A user's JavaScript module of methods. */
export interface UserModule {
  name: string;
  text: string;
}

/** One of some files in memory, or an address on the page's own origin. */
export type Origin = { files: FileMap; path: string } | { url: string; pageUrl: string };

export interface Requests {
  list: { modules: UserModule[] };
  open: Origin;
  run: { modules: UserModule[]; method: string; inputs: Parcel[]; given: GivenSettings };
  write: { character: Parcel; name: string; clip?: number };
}

export interface Answers {
  list: Declaration[];
  open: { name: string; character: Parcel; warnings: Problem[] };
  run: Omit<Outcome, "character"> & { character?: Parcel };
  /** A format of several files comes as one zip. */
  write: { name: string; file: Blob; warnings: Problem[] };
}

export type TaskName = keyof Requests;

export type Reply =
  { progress: number } | { answer: Answers[TaskName] } | { problems: readonly Problem[] };

/** Does tasks one at a time. An abort ends the task at once, and rejects with its reason. */
export type Perform = <Name extends TaskName>(
  name: Name,
  request: Requests[Name],
  options: { signal: AbortSignal; onProgress: (fraction: number) => void },
) => Promise<Answers[Name]>;
