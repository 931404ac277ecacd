import type { Result } from "./benchmark";

/** Results as the command prints them in JSON: flat, with each count as a field. */
export function flatten(results: Result[]): Record<string, unknown>[] {
  return results.map(({ workload, engine, renderer, rasteriser, counts, ...times }) => ({
    ...{ workload, engine, renderer, rasteriser },
    ...counts,
    ...times,
  }));
}

/** Results as Markdown: a table for each renderer, and then the sentences of the summary. */
export function report(results: Result[], summary: string[]): string {
  const headingOf = ({ renderer, rasteriser }: Result): string => `${renderer}, on ${rasteriser}:`;
  const tables = [...new Set(results.map(headingOf))].flatMap((heading) => [
    heading,
    table(results.filter((result) => headingOf(result) === heading)),
  ]);
  return [...tables, summary.map((line) => `- ${line}`).join("\n")].join("\n\n").trimEnd();
}

/** Three significant digits, and all the digits of a whole number. */
export function figure(value: number): string {
  return (value < 100 ? Number(value.toPrecision(3)) : Math.round(value)).toLocaleString("en", {
    maximumFractionDigits: 6,
  });
}

function table(results: Result[]): string {
  const counted = [...new Set(results.flatMap(({ counts }) => Object.keys(counts)))];
  const head = ["workload", "engine", ...counted, "covered", "main thread, ms", "frame, ms"];
  const rows = results.map(
    ({ workload, engine, counts, coverage, mainThreadMs, frameMs, note }) => [
      workload,
      engine,
      ...counted.map((name) => (name in counts ? figure(counts[name]) : "")),
      coverage === null ? "" : `${figure(coverage * 100)}%`,
      mainThreadMs === null ? (note ?? "") : figure(mainThreadMs),
      frameMs === null ? "" : figure(frameMs),
    ],
  );
  return markdownTable(head, rows);
}

export function markdownTable(head: string[], rows: string[][]): string {
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at].length)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`)
    .join("\n");
}
