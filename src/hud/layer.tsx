import { render, type JSX } from "preact";
import type { Preferences } from "../walkthrough/preferences";
import type { Status, StatusStore } from "../walkthrough/status";
import type { VisitorActions } from "../walkthrough/visitor-actions";
import { type Hud, HudContext, useHud } from "./context";
import { listen, type Shortcuts } from "./listen";
import { Loading } from "./loading";
import { Notice } from "./notice";
import { SceneUi } from "./scene-ui";
import { Session } from "./session";
import { STYLES } from "./styles";

/** What the interface stands on. None of it needs a renderer. */
interface LayerOptions {
  status: StatusStore;
  preferences: Preferences;
  actions: VisitorActions;
  /** It is the whole page, whose title and language it then sets. */
  isPage: boolean;
  /** Whether a model can be dropped here, which a failed start then suggests. */
  acceptsDrops: boolean;
}

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/i;
const UNTITLED = "Emberwalk";

/** Draws the interface over the canvas in `root`, and keeps it current until the signal aborts. */
export function drawLayer(root: HTMLElement, options: LayerOptions, signal: AbortSignal): void {
  const { status, preferences, actions, isPage } = options;
  const layer = root.appendChild(document.createElement("div"));
  layer.className = "ew-hud";
  const session = new Session(root, matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  listen(session, shortcutsOf(session, options), signal);

  // Drawn at once, not on the next tick: a message is on the page when a load's promise rejects.
  const draw = (): void => {
    const hud: Hud = {
      status: status.current,
      preferences: preferences.current,
      words: preferences.current.words,
      text: (text) => preferences.text(text),
      choose: (settings) => preferences.choose(settings),
      actions,
      session,
      state: session.current,
      isPage,
      isKiosk: status.current.kiosk !== undefined,
    };
    const hadFocus = session.focused !== undefined;
    render(
      <HudContext.Provider value={hud}>
        <Layer store={status} acceptsDrops={options.acceptsDrops} />
      </HudContext.Provider>,
      layer,
    );
    // Keys would stop working if the focus were lost with a button that has gone.
    if (hadFocus && !session.focused) session.focusScene();
    dress(layer, hud);
  };

  let [shown, visitor] = [status.current, preferences.current.visitor];
  const stops = [
    session.subscribe(({ panel }) => {
      if (panel && status.current.exhibit?.hotspot) actions.exhibit().closeHotspot();
      draw();
    }),
    status.subscribe((now) => {
      const before = shown;
      shown = now;
      if (closesPanel(before, now)) session.leave();
      draw();
    }),
    preferences.subscribe((now) => {
      if (now.visitor !== visitor) session.reset();
      visitor = now.visitor;
      draw();
    }),
  ];
  draw();
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    session.reset();
    render(null, layer);
    layer.remove();
  });
}

/** Another scene, or an exhibit's card, takes the open panel's place. */
function closesPanel(before: Status, now: Status): boolean {
  const card = now.exhibit?.hotspot?.id;
  return now.scene !== before.scene || (card !== undefined && card !== before.exhibit?.hotspot?.id);
}

function shortcutsOf(session: Session, { status, actions, isPage }: LayerOptions): Shortcuts {
  return {
    isPage,
    dismiss: () => {
      if (session.current.panel) session.close();
      else if (status.current.exhibit?.hotspot) actions.exhibit().closeHotspot();
      else return false;
      return true;
    },
    toggleMap: () => status.current.scene?.hasMap && session.toggle("map"),
    removeSelected: () => {
      const selected = status.current.roam?.selected;
      if (selected !== undefined) actions.remove(selected);
    },
  };
}

/** Sets what lies outside the drawn tree: the layer's own attributes, and the page's. */
function dress(layer: HTMLElement, { status, preferences, text, session, isPage }: Hud): void {
  const { language, reducedMotion } = preferences;
  const worded = isPage ? [layer, document.documentElement] : [layer];
  for (const element of worded) if (element.lang !== language) element.lang = language;
  layer.dir = RIGHT_TO_LEFT.test(language) ? "rtl" : "ltr";
  layer.classList.toggle("ew-still", reducedMotion);
  session.root.style.cursor = status.exhibit?.pointing ? "pointer" : "";
  if (isPage) document.title = text(status.scene?.title ?? UNTITLED);
}

function Layer(props: { store: StatusStore; acceptsDrops: boolean }): JSX.Element {
  const { status, preferences, words, isKiosk } = useHud();
  const { scene, loading, errors } = status;
  return (
    <>
      <style>{STYLES}</style>
      <Title />
      {loading && <Loading fraction={loading.fraction} />}
      {!scene && !loading && (
        <div class="ew-cover">
          {errors.length > 0 && (
            <Notice kind="error" heading={words.failedToOpen} problems={errors}>
              {props.acceptsDrops && !isKiosk && <p>{words.dropInstead}</p>}
            </Notice>
          )}
        </div>
      )}
      {scene && !status.recovering && <SceneUi key={preferences.visitor} />}
      {scene && !isKiosk && <Notices store={props.store} />}
      {status.dropping && <div class="ew-drop">{words.dropHere}</div>}
    </>
  );
}

/** A host page has a first heading of its own. */
function Title(): JSX.Element | null {
  const { status, text, isPage } = useHud();
  const title = status.scene?.title;
  const isShown = title && status.kiosk?.phase !== "attract";
  const Tag = isPage ? "h1" : "p";
  if (!isShown) return isPage ? <h1 class="ew-unseen">{text(title ?? UNTITLED)}</h1> : null;
  return (
    <>
      <div class="ew-shade" />
      <Tag class="ew-title">{text(title)}</Tag>
    </>
  );
}

function Notices({ store }: { store: StatusStore }): JSX.Element {
  const { status, words } = useHud();
  const { errors, warnings } = status;
  return (
    <div class="ew-notices">
      {errors.length > 0 && (
        <Notice
          kind="error"
          heading={words.problem}
          problems={errors}
          onDismiss={() => store.update({ errors: [] })}
        />
      )}
      {warnings.length > 0 && (
        <Notice
          kind="warning"
          heading={words.warnings}
          problems={warnings}
          onDismiss={() => store.update({ warnings: [] })}
        />
      )}
    </div>
  );
}
