import { render, type JSX } from "preact";
import type { Store } from "../../core/store";
import { wordsIn } from "../../scene-file/languages";
import type { Preferences } from "../../walkthrough/preferences";
import type { Statistics } from "../../walkthrough/statistics";
import type { StatusStore } from "../../walkthrough/status";
import theme from "../theme.css";
import { IdleView, type IdleViewProps } from "./idle-view";
import idleStyles from "./idle-view.css";
import { OperatorPanel, type OperatorActions, type PanelState } from "./operator-panel";
import panelStyles from "./operator-panel.css";
import { StatisticsView } from "./statistics-view";
import statisticsStyles from "./statistics-view.css";

/** What only an operator sees, or a visitor while something is wrong. */
export interface OperatorState {
  showsStatistics: boolean;
  statistics?: Statistics;
  /** Present while the panel is open. */
  panel?: PanelState;
  /** The scene has stopped, and a reload is on its way. */
  isHalted?: boolean;
}

interface OperatorSources {
  status: StatusStore;
  preferences: Preferences;
  state: Store<OperatorState>;
  /** Absent where there is no panel. */
  actions?: OperatorActions;
}

const STYLES = [theme, idleStyles, statisticsStyles, panelStyles].join("\n");
const MOST_OTHER_LANGUAGES = 3;

/** Draws a kiosk's screens and the statistics over the visitor's interface, until the signal aborts. */
export function mountOperatorLayer(
  root: HTMLElement,
  sources: OperatorSources,
  signal: AbortSignal,
): void {
  const layer = root.appendChild(document.createElement("div"));
  layer.className = "ew-hud ew-operator-layer";
  const draw = (): void => render(<Layer {...sources} />, layer);
  const { status, preferences, state } = sources;
  const stops = [status.subscribe(draw), preferences.subscribe(draw), state.subscribe(draw)];
  draw();
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    render(null, layer);
    layer.remove();
  });
}

function Layer(sources: OperatorSources): JSX.Element {
  const { preferences, actions } = sources;
  const { kiosk, scene, recovering } = sources.status.current;
  const { statistics, showsStatistics, panel, isHalted } = sources.state.current;
  const { words, language } = preferences.current;
  const isDown = kiosk && scene && (recovering || isHalted);
  return (
    <div lang={language}>
      <style>{STYLES}</style>
      {kiosk && scene && (
        <IdleView
          status={kiosk}
          words={words}
          title={scene.title && preferences.text(scene.title)}
          invitations={kiosk.phase === "attract" ? otherInvitations(sources) : []}
        />
      )}
      {isDown && (
        <p class="ew-back-soon" role="status">
          {words.backSoon}
        </p>
      )}
      {showsStatistics && statistics && <StatisticsView statistics={statistics} />}
      {panel && actions && (
        <OperatorPanel {...panel} showsStatistics={showsStatistics} actions={actions} />
      )}
    </div>
  );
}

function otherInvitations({ preferences, status }: OperatorSources): IdleViewProps["invitations"] {
  const { languages, words } = preferences.current;
  const all = languages.map((language) => ({
    language,
    text: wordsIn(language, status.current.scene?.offer.words).touchToBegin,
  }));
  // A language with no wording of its own falls back on English, which is shown only once.
  const isNew = ({ text }: { text: string }, index: number): boolean =>
    text !== words.touchToBegin && all.findIndex((other) => other.text === text) === index;
  return all.filter(isNew).slice(0, MOST_OTHER_LANGUAGES);
}
