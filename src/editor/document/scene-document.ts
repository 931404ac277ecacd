import type { Problem } from "../../core/error";
import { Listeners } from "../../core/listeners";
import { isSameData } from "../../core/same-data";
import { addFiles, type Draft } from "../../project/draft";
import type { FileMap } from "../../project/memory-source";
import { formatField, valueAt, type FieldPath } from "../../scene-file/field-path";
import { differenceOf, partOf, type Difference } from "./difference";
import { withValue } from "./json-edit";
import { review, type Review, type Showable } from "./review";

/** One change to a scene, as the author thinks of it. */
export interface Command {
  /** Completes "Undo …", such as "Move fire". */
  label: string;
  /** Returns the changed data, and leaves its argument alone. */
  edit(data: unknown): unknown;
  /** While true, the next command of the same label joins this one, so a drag is undone as one. */
  ongoing?: boolean;
}

/** It holds only the entry or section that changed, so a long history of a large scene stays small. */
interface Step extends Difference {
  label: string;
}

const MOST_STEPS = 1000;

/** The scene that is being edited. Every change goes through it, and can be undone. */
export class SceneDocument {
  private readonly listeners = new Listeners<void>();
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  /** The drag or typing that is still adding to the last step, and the data before it began. */
  private open?: { label: string; start: unknown };
  private reviewed?: { data: unknown; review: Review };
  private loadProblems: readonly Problem[] = [];

  constructor(private current: Draft) {}

  /** The data with its files. It is another object after every change. */
  get draft(): Draft {
    return this.current;
  }

  /** What the author wrote, unknown fields included. It may have mistakes, and is never mutated. */
  get data(): unknown {
    return this.current.document;
  }

  /** As much of the data as is right, with defaults filled in. */
  get showable(): Showable | undefined {
    return this.review.showable;
  }

  get errors(): Problem[] {
    return this.review.errors;
  }

  /** What does not stop the scene from running, missing files included. */
  get warnings(): Problem[] {
    return [...this.loadProblems, ...this.review.warnings];
  }

  /** True in the middle of a drag, or of typing. */
  get isOngoing(): boolean {
    return this.open !== undefined;
  }

  get undoLabel(): string | undefined {
    return this.done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.undone.at(-1)?.label;
  }

  get(path: FieldPath): unknown {
    return valueAt(this.data, path);
  }

  /** The errors and warnings of a field: with `within`, also those of what it holds. */
  problemsAt(path: FieldPath, within = true): Problem[] {
    const name = formatField(path);
    const isInside = (field: string): boolean =>
      within && (field.startsWith(`${name}.`) || field.startsWith(`${name}[`));
    return [...this.errors, ...this.warnings].filter(
      ({ field = "" }) => field === name || isInside(field),
    );
  }

  /** @param value Undefined takes the field or the list item out. */
  set(path: FieldPath, value: unknown, options: Partial<Omit<Command, "edit">> = {}): void {
    const label = options.label ?? `Change ${formatField(path)}`;
    this.apply({ ...options, label, edit: (data) => withValue(data, path, value) });
  }

  apply(command: Command): void {
    const { label, ongoing } = command;
    const after = command.edit(this.data);
    const joined = this.open?.label === label ? this.open : undefined;
    const start = joined ? joined.start : this.data;
    const change = differenceOf(start, after);
    const isChange = !isSameData(change.before, change.after);
    if (!joined && !isChange) return;
    if (joined) this.done.pop();
    const path = partOf(change.path);
    const step = { label, path, before: valueAt(start, path), after: valueAt(after, path) };
    if (isChange) this.done.push(step);
    if (this.done.length > MOST_STEPS) this.done.shift();
    this.open = ongoing && isChange ? { label, start } : undefined;
    this.undone = [];
    this.show(after);
  }

  /** Ends a drag where it is. */
  finish(): void {
    if (!this.open) return;
    this.open = undefined;
    this.listeners.tell();
  }

  /** Takes back a drag that is under way, as if it had not begun. */
  cancel(): void {
    if (this.open) this.travel(this.done, [], "before");
  }

  undo(): void {
    this.travel(this.done, this.undone, "before");
  }

  redo(): void {
    this.travel(this.undone, this.done, "after");
  }

  /**
   * Takes files into the project. They stay through an undo, so that a redo finds them.
   * @returns What the scene is to call each, by the path that it came with.
   */
  addFiles(files: FileMap): Map<string, string> {
    const { draft, references } = addFiles(this.current, files);
    this.current = draft;
    this.listeners.tell();
    return references;
  }

  /** Takes note of what only building the scene could find, such as a missing file. */
  setLoadProblems(problems: readonly Problem[]): void {
    if (isSameData(problems, this.loadProblems)) return;
    this.loadProblems = problems;
    this.listeners.tell();
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  private get review(): Review {
    const { data, reviewed } = this;
    if (reviewed && reviewed.data === data) return reviewed.review;
    this.reviewed = { data, review: review(data, reviewed?.review) };
    return this.reviewed.review;
  }

  private travel(from: Step[], to: Step[], end: "before" | "after"): void {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.open = undefined;
    this.show(withValue(this.data, step.path, step[end]));
  }

  private show(document: unknown): void {
    if (document !== this.data) this.current = { ...this.current, document };
    this.listeners.tell();
  }
}
