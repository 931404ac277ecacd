import { render, type JSX } from "preact";
import type { Status, StatusStore } from "../walkthrough/status";
import type { Runner } from "../walkthrough/runner";
import styles from "./hud.css";
import { Loading } from "./loading";
import { Notice } from "./notice";
import { Toolbar, type ToolbarActions } from "./toolbar";
import { WORDS } from "./words";

export interface HudOptions {
  /** Whether a model can be dropped here, which a failed start then suggests. */
  acceptsDrops: boolean;
}

/** Draws the visitor's interface in `root` and keeps it current. Returns a function that removes it. */
export function mountHud(runner: Runner, options: HudOptions): () => void {
  const { root, status: store, preferences } = runner;
  const actions: ToolbarActions = {
    setCamera: (id) => runner.visit.parts.roam.chooseCamera(id),
    setSky: (conditions) => runner.visit.setSky(conditions),
    select: (id) => runner.visit.parts.aids.select(id),
    text: (text) => preferences.text(text),
  };
  const layer = root.appendChild(document.createElement("div"));
  layer.className = "ew-hud";
  // Drawn at once, not on the next tick: a message is on the page when a load's promise rejects.
  const draw = (): void => {
    render(<Hud store={store} actions={actions} {...options} />, layer);
    if (runner.options.keys === "page")
      document.title = actions.text(store.current.scene?.title ?? "Emberwalk");
  };
  const unsubscribe = store.subscribe(draw);
  draw();
  return () => {
    unsubscribe();
    render(null, layer);
    layer.remove();
  };
}

function Hud({
  store,
  actions,
  acceptsDrops,
}: HudOptions & { store: StatusStore; actions: ToolbarActions }): JSX.Element {
  const status = store.current;
  const { scene, loading, errors, warnings } = status;
  return (
    <>
      <style>{styles}</style>
      {loading && <Loading fraction={loading.fraction} overScene={scene !== undefined} />}
      {!scene && !loading && (
        <div class="ew-cover">
          {errors.length > 0 && (
            <Notice kind="error" heading={WORDS.failedToOpen} problems={errors}>
              {acceptsDrops && <p>{WORDS.dropInstead}</p>}
            </Notice>
          )}
        </div>
      )}
      {scene && (
        <>
          {scene.title && <h1 class="ew-title">{actions.text(scene.title)}</h1>}
          <div class="ew-notices">
            {errors.length > 0 && (
              <Notice
                kind="error"
                heading={WORDS.problem}
                problems={errors}
                onDismiss={() => store.update({ errors: [] })}
              />
            )}
            {warnings.length > 0 && (
              <Notice
                kind="warning"
                heading={WORDS.warnings}
                problems={warnings}
                onDismiss={() => store.update({ warnings: [] })}
              />
            )}
          </div>
          <Hint status={status} />
          <Toolbar status={status} actions={actions} />
        </>
      )}
      {status.dropping && <div class="ew-drop">{WORDS.dropHere}</div>}
    </>
  );
}

function Hint({ status }: { status: Status }): JSX.Element | null {
  if (status.roam?.dragging !== undefined) return <p class="ew-hint">{WORDS.draggingHint}</p>;
  if (status.roam?.selected !== undefined) return <p class="ew-hint">{WORDS.selectedHint}</p>;
  return status.hasWalked ? null : <p class="ew-hint">{WORDS.walkHint}</p>;
}
