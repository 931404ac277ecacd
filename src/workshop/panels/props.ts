import type { Bench } from "../state/bench";
import type { State } from "../state/state";

/** What every panel gets. It is drawn again after each change. */
export interface PanelProps {
  bench: Bench;
  state: State;
}
