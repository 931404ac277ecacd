// What the full page adds for `?kiosk` and `?stats`.
import { Store } from "../core/store";
import { lockDown } from "../exhibit/kiosk/lock-down";
import { stayAwake } from "../exhibit/kiosk/stay-awake";
import { mountOperatorLayer, type OperatorState } from "../hud/operator/operator-layer";
import type { OperatorActions } from "../hud/operator/operator-panel";
import type { Walkthrough } from "../walkthrough/api";
import { Kiosk } from "../walkthrough/kiosk";
import type { Runner } from "../walkthrough/runner";
import { watchStatistics } from "../walkthrough/statistics";
import { careFor } from "./kiosk-care";
import { OperatorDesk } from "./operator-desk";

/** Makes the page an unattended display. Returns the walkthrough as programs on it should see it. */
export function startKiosk(
  runner: Runner,
  face: Walkthrough,
  showsStatistics: boolean,
): Walkthrough {
  const kiosk = new Kiosk(runner);
  const care = careFor(runner, kiosk);
  lockDown(runner.disposed);
  stayAwake(
    (reason) => care.log.add("warning", `The page cannot keep the screen awake: ${reason}`),
    runner.disposed,
  );
  const state = new Store<OperatorState>({ showsStatistics });
  runner.onVisit(() => state.update({ isHalted: false }));
  runner.incidents.add(({ kind }) => kind === "halted" && state.update({ isHalted: true }));
  mountLayer(runner, state, new OperatorDesk(runner, kiosk, care, state));
  return asActivity(face, kiosk);
}

/** Shows the statistics over an ordinary page. */
export function showStatistics(runner: Runner): void {
  mountLayer(runner, new Store<OperatorState>({ showsStatistics: true }));
}

/** Frames are timed only while the statistics show. */
function mountLayer(runner: Runner, state: Store<OperatorState>, actions?: OperatorActions): void {
  const { root, status, preferences, disposed } = runner;
  mountOperatorLayer(root, { status, preferences, state, actions }, disposed);
  let timing: AbortController | undefined;
  const follow = ({ showsStatistics }: OperatorState): void => {
    if (showsStatistics === (timing !== undefined)) return;
    timing?.abort();
    timing = showsStatistics ? new AbortController() : undefined;
    if (timing)
      watchStatistics(runner, (statistics) => state.update({ statistics }), timing.signal);
  };
  follow(state.current);
  state.subscribe(follow);
  disposed.addEventListener("abort", () => timing?.abort());
}

/** A program that steers the visitor, as for a row of real buttons, stands for a visitor. */
function asActivity(face: Walkthrough, kiosk: Kiosk): Walkthrough {
  const touching =
    <Given extends unknown[], Result>(command: (...given: Given) => Result) =>
    (...given: Given): Result => {
      kiosk.touch();
      return command(...given);
    };
  const { tours, hotspots } = face;
  return {
    ...face,
    load: touching((url: string) => face.load(url).then(() => kiosk.makeHome())),
    teleport: touching(face.teleport.bind(face)),
    walkTo: touching(face.walkTo.bind(face)),
    setCamera: touching(face.setCamera.bind(face)),
    setSky: touching(face.setSky.bind(face)),
    tours: { ...tours, start: touching(tours.start.bind(tours)) },
    hotspots: { ...hotspots, open: touching(hotspots.open.bind(hotspots)) },
  };
}
