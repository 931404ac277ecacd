import { chooseFiles } from "./panels/top-bar";
import type { Bench } from "./state/bench";
import { runMethods } from "./state/methods";
import { STYLES } from "./state/state";

/** Acts on a key, unless it is meant for a field, a button or a dialog. */
export function onKey(bench: Bench, event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : undefined;
  if (event.defaultPrevented || event.altKey || target?.closest("dialog")) return;
  const isTyping = target?.matches("input:not([type=range], [type=checkbox]), select, textarea");
  const key = event.key.toLowerCase();
  if (key === " " && target?.matches("button, [type=checkbox]")) return;
  const isCommand = event.ctrlKey || event.metaKey;
  const isTextUndo = target?.matches("input") && (key === "z" || key === "y");
  if (isTyping && (!isCommand || isTextUndo)) return;
  const action = (isCommand ? commands(bench, event.shiftKey) : plainKeys(bench)).get(key);
  if (!action) return;
  event.preventDefault();
  action();
}

function commands(bench: Bench, isShifted: boolean): Map<string, () => void> {
  return new Map([
    ["z", () => (isShifted ? bench.redo() : bench.undo())],
    ["y", () => bench.redo()],
    ["o", () => void chooseFiles(bench)],
    ["enter", () => void runMethods(bench)],
  ]);
}

function plainKeys(bench: Bench): Map<string, () => void> {
  const { showsSkeleton, showsWeights, job } = bench.current;
  const letGo = (): void =>
    bench.update({ picking: undefined, joint: undefined, notice: undefined });
  return new Map([
    ...STYLES.map((style, index) => [String(index + 1), () => bench.update({ style })] as const),
    [" ", () => bench.togglePlay()],
    ["s", () => bench.update({ showsSkeleton: !showsSkeleton })],
    ["w", () => bench.update({ showsWeights: !showsWeights })],
    ["escape", () => (job ? bench.cancel() : letGo())],
  ]);
}
