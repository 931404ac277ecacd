/** How the command line words its messages. */
import { describeProblem, type Problem } from "../core/error";

interface Problems {
  errors: readonly Problem[];
  warnings: readonly Problem[];
}

/** One line for each problem, errors first. */
export function problemLines({ errors, warnings }: Problems): string[] {
  const lines = (label: string, problems: readonly Problem[]): string[] =>
    problems.map((problem) => `${label}: ${describeProblem(problem)}`);
  return [...lines("error", errors), ...lines("warning", warnings)];
}

export function verdictLine(file: string, { errors, warnings }: Problems): string {
  if (errors.length > 0) return `${file} has ${counted(errors.length, "error")}.`;
  const caveat = warnings.length > 0 ? `, with ${counted(warnings.length, "warning")}` : "";
  return `${file} is ready to show${caveat}.`;
}

/** Text from a file, made unable to steer a terminal. */
export function printable(line: string): string {
  return line.replace(
    /\p{Control}/gu,
    (letter) => `\\x${letter.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
