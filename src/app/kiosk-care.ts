import { describeProblem, messageOf, type Problem } from "../core/error";
import { MILLISECONDS_PER_SECOND } from "../core/wait";
import { Caretaker } from "../exhibit/kiosk/caretaker";
import { OperatorLog } from "../exhibit/kiosk/operator-log";
import type { Kiosk } from "../walkthrough/kiosk";
import type { Runner } from "../walkthrough/runner";

export interface Care {
  log: OperatorLog;
  caretaker: Caretaker;
}

const PROBE_MILLISECONDS = 10_000;
/** The browser reports this as an error, though it only means that a layout took two frames. */
const HARMLESS = /^ResizeObserver loop/;

/** Logs what goes wrong on an unattended page, and reloads the page when that is the cure. */
export function careFor(runner: Runner, kiosk: Kiosk): Care {
  const shelf = (): Storage => localStorage;
  const log = new OperatorLog(shelf, Date.now);
  const caretaker = new Caretaker({
    log,
    shelf,
    now: Date.now,
    isUnattended: () => kiosk.isUnattended,
    canReload: isServed,
    reload: () => location.reload(),
  });
  const care = { log, caretaker };
  log.add("info", "The page has started.");
  followRunner(runner, care);
  catchErrors(runner.disposed, care);
  const ticking = setInterval(() => {
    log.save();
    caretaker.reloadDailyAt(kiosk.home?.settings.reloadAt);
    void caretaker.tick();
  }, MILLISECONDS_PER_SECOND);
  runner.disposed.addEventListener("abort", () => clearInterval(ticking));
  addEventListener("pagehide", () => log.save(), { signal: runner.disposed });
  return care;
}

function followRunner(runner: Runner, { log, caretaker }: Care): void {
  runner.onVisit(() => caretaker.resumed());
  runner.incidents.add(({ kind }) => {
    if (kind === "lost") log.add("warning", "The graphics context was lost.");
    if (kind === "restored") log.add("info", "The scene is back, on a new graphics context.");
    if (kind === "halted") caretaker.request("halt");
  });
  const logged = new WeakSet<Problem>();
  const note = (level: "warning" | "error", problems: readonly Problem[]): void => {
    for (const problem of problems) {
      if (!logged.has(problem)) log.add(level, describeProblem(problem));
      logged.add(problem);
    }
  };
  runner.status.subscribe(({ errors, warnings, loading }) => {
    note("error", errors);
    note("warning", warnings);
    caretaker.progressed(loading?.fraction);
  });
}

function catchErrors(signal: AbortSignal, { log, caretaker }: Care): void {
  const onUncaught = (thrown: unknown): void => {
    if (HARMLESS.test(messageOf(thrown))) return;
    const stack = thrown instanceof Error ? (thrown.stack?.split("\n").slice(1) ?? []) : [];
    log.add("error", [`Uncaught error: ${messageOf(thrown)}`, ...stack].join("\n"));
    caretaker.request("fault");
  };
  addEventListener("error", (event) => onUncaught(event.error ?? event.message), { signal });
  addEventListener("unhandledrejection", (event) => onUncaught(event.reason), { signal });
}

async function isServed(): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_MILLISECONDS);
  const response = await fetch(location.href, { cache: "no-store", signal }).catch(() => undefined);
  return response?.ok ?? false;
}
