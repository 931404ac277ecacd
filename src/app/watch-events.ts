import { describeProblem, EmberwalkError } from "../core/error";
import { isSameData } from "../core/same-data";
import { suggestName } from "../core/suggest";
import type { WalkthroughEvents } from "../walkthrough/api";
import type { Runner } from "../walkthrough/runner";
import type { Status } from "../walkthrough/status";

type EventName = keyof WalkthroughEvents;

/** What a listener is given, or undefined while there is nothing to tell. */
type Reading<Name extends EventName> = (status: Status) => WalkthroughEvents[Name] | undefined;

/** The events that are changes in the status. */
const READINGS: { [Name in EventName]?: Reading<Name> } = {
  progress: ({ loading }) => loading && { fraction: loading.fraction },
  error: ({ errors }) =>
    errors.length > 0 ? { message: errors.map(describeProblem).join("\n") } : undefined,
  camera: ({ roam }) => roam && { id: roam.camera },
  hotspot: ({ exhibit }) => (exhibit?.hotspot ? { id: exhibit.hotspot.id } : null),
  tour: ({ exhibit }) => (exhibit?.tour ? { id: exhibit.tour.id, stop: exhibit.tour.stop } : null),
};

export const EVENT_NAMES = [...Object.keys(READINGS), "load", "signal"] as EventName[];

/**
 * A listener is called just after the frame in which the event came, so it may use the whole API,
 * and one that throws harms nothing.
 *
 * @returns A function that stops the listening.
 */
export function watchEvent<Name extends EventName>(
  runner: Runner,
  name: Name,
  listener: (detail: WalkthroughEvents[Name]) => void,
): () => void {
  if (!EVENT_NAMES.includes(name)) {
    const hint = suggestName(String(name), EVENT_NAMES);
    throw new EmberwalkError({ message: `There is no event "${name}".`, hint });
  }
  let isListening = true;
  const tell = (detail: unknown): void =>
    queueMicrotask(() => {
      if (isListening && !runner.disposed.aborted) listener(detail as WalkthroughEvents[Name]);
    });
  const read: Reading<Name> | undefined = READINGS[name];
  const stop = read ? watchStatus(runner, read, tell) : watchVisits(runner, name, tell);
  return () => {
    isListening = false;
    stop();
  };
}

function watchStatus(
  { status }: Runner,
  read: (status: Status) => unknown,
  tell: (detail: unknown) => void,
): () => void {
  let last = read(status.current);
  return status.subscribe((current) => {
    const detail = read(current);
    if (detail !== undefined && !isSameData(detail, last)) tell(detail);
    last = detail;
  });
}

function watchVisits(runner: Runner, name: EventName, tell: (detail: unknown) => void): () => void {
  const alreadyRunning = runner.current;
  let stopSignals: (() => void) | undefined;
  const stopVisits = runner.onVisit((visit) => {
    if (name === "load" && visit !== alreadyRunning) tell(null);
    if (name !== "signal") return;
    stopSignals = visit.parts.effects.manager.onSignal((signal) =>
      tell({ name: signal.name, effect: signal.effectId, position: [...signal.position] }),
    );
  });
  return () => {
    stopVisits();
    stopSignals?.();
  };
}
