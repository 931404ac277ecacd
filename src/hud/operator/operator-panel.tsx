import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LogEntry } from "../../exhibit/kiosk/operator-log";
import { Keypad } from "./keypad";

export interface OperatorActions {
  close(): void;
  endVisit(): void;
  reload(): void;
  showStatistics(show: boolean): void;
  exportLog(): void;
  clearLog(): void;
}

export interface PanelState {
  pin?: string;
  /** Names and values. */
  facts: readonly [string, string][];
  log: readonly LogEntry[];
}

interface PanelProps extends PanelState {
  showsStatistics: boolean;
  actions: OperatorActions;
}

/** The state of a kiosk, its log and what can be done about it. */
export function OperatorPanel(props: PanelProps): JSX.Element {
  const { pin, actions } = props;
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="ew-panel ew-operator"
      aria-label="Operator"
      lang="en"
      onClose={() => actions.close()}
    >
      <header>
        <h2>Operator</h2>
        <button type="button" onClick={() => actions.close()}>
          Close
        </button>
      </header>
      {pin && !isOpen ? <Keypad pin={pin} onOpen={() => setOpen(true)} /> : <Desk {...props} />}
    </dialog>
  );
}

function Desk({ facts, log, showsStatistics, actions }: PanelProps): JSX.Element {
  return (
    <>
      <dl class="ew-facts">
        {facts.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ol class="ew-log" aria-label="Log, newest first" tabIndex={0}>
        {log.length === 0 && <li>The log is empty.</li>}
        {[...log].reverse().map((entry) => (
          <Entry {...entry} />
        ))}
      </ol>
      <footer>
        <button type="button" onClick={() => actions.exportLog()}>
          Export log
        </button>
        <button type="button" onClick={() => actions.clearLog()}>
          Clear log
        </button>
        <button
          type="button"
          aria-pressed={showsStatistics}
          onClick={() => actions.showStatistics(!showsStatistics)}
        >
          Statistics
        </button>
        <button type="button" onClick={() => actions.endVisit()}>
          Start over
        </button>
        <button type="button" onClick={() => actions.reload()}>
          Reload
        </button>
      </footer>
    </>
  );
}

function Entry({ time, level, text, count }: LogEntry): JSX.Element {
  const when = new Date(time).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  return (
    <li data-level={level}>
      <time dateTime={time}>{when}</time>
      <span>
        {text.split("\n")[0]}
        {count > 1 && <b> ×{count}</b>}
      </span>
    </li>
  );
}
