import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_FOLDER } from "../../scripts/package-folder";
import { figure, markdownTable } from "../harness/report";

/** One line of the results of a benchmark that needs no browser. */
export interface NodeCase {
  workload: string;
  engine: string;
  /** Does the work, and returns its figures by name. */
  measure(): Record<string, number>;
}

/** A folder of bench/ with a `node.ts`, which exports `cases`, is run in this process. */
export function runsInNode(name: string): boolean {
  return existsSync(entryOf(name));
}

export async function nodeCases(name: string): Promise<NodeCase[]> {
  return ((await import(pathToFileURL(entryOf(name)).href)) as { cases: NodeCase[] }).cases;
}

/** Runs the cases in order, and returns what to print. */
export function runInNode(cases: NodeCase[], json: boolean | undefined): string {
  const results = cases.map((each) => {
    console.error(`Running ${each.workload} ${each.engine}`);
    return { workload: each.workload, engine: each.engine, ...each.measure() };
  });
  if (json) return JSON.stringify(results, undefined, 2);
  const write = (cell: string | number): string => (typeof cell === "number" ? figure(cell) : cell);
  const rows = results.map((result) => Object.values(result).map(write));
  return markdownTable(Object.keys(results[0]), rows);
}

function entryOf(name: string): string {
  return path.join(PACKAGE_FOLDER, "bench", name, "node.ts");
}
