/** Something wrong with what a user gave us: where it is, its cause and the way out. */
export interface Problem {
  /** The cause, as a sentence. */
  message: string;
  /** The way out, as a sentence. */
  hint?: string;
  /** The file, as the user named it. */
  file?: string;
  /** Counted from 1. */
  line?: number;
  /** Counted from 1. */
  column?: number;
  /** A path into the file's data, such as `effects[2].position`. */
  field?: string;
}

/** One line for a person: `inn.scene.json, line 4, spawn.position: Cause. Way out.` */
export function describeProblem(problem: Problem): string {
  const line = problem.line === undefined ? undefined : `line ${problem.line}`;
  const place = [problem.file, line, problem.field].filter(Boolean).join(", ");
  const text = [problem.message, problem.hint].filter(Boolean).join(" ");
  return place ? `${place}: ${text}` : text;
}

/** Bad input, as opposed to a fault of ours. Its message is fit to show to the user as it is. */
export class EmberwalkError extends Error {
  override readonly name = "EmberwalkError";
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[], options?: ErrorOptions) {
    const list = [problems].flat();
    super(list.map(describeProblem).join("\n"), options);
    this.problems = list;
  }
}

/** What a caught value has to say, whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A whole number as messages write it: 10,000. */
export function formatCount(count: number): string {
  return count.toLocaleString("en");
}
