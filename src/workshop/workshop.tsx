import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { watchDrops } from "../ui/files";
import { Tabs } from "../ui/layout";
import { Theme } from "../ui/theme";
import { useChanges } from "../ui/use-changes";
import { onKey } from "./keys";
import { FilesPanel } from "./panels/files-panel";
import { MethodPanel } from "./panels/method-panel";
import { PosePanel } from "./panels/pose-panel";
import { SceneDialog } from "./panels/scene-dialog";
import { Stage } from "./panels/stage";
import { Timeline } from "./panels/timeline";
import { TopBar } from "./panels/top-bar";
import { Walk } from "./panels/walk";
import panelStyles from "./panels/panels.css";
import stageStyles from "./panels/stage.css";
import type { Casting, SceneDoor } from "./scene-door";
import type { Bench } from "./state/bench";
import { openFiles } from "./state/files";
import layoutStyles from "./workshop.css";

const TABS = [
  { value: "methods", label: "Algorithms" },
  { value: "pose", label: "Pose" },
] as const;

/** The whole workshop page. */
export function Workshop({ bench, door }: { bench: Bench; door: SceneDoor }): JSX.Element {
  useChanges(bench);
  const props = { bench, state: bench.current };
  const { tab, items } = bench.current;
  const [isDropping, setDropping] = useState(false);
  const [isCasting, setCasting] = useState(false);
  const [walker, setWalker] = useState<Casting>();

  useLayoutEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    const onDrop = (files: Promise<Map<string, Blob>>): void => {
      setWalker(undefined);
      void files.then((dropped) => openFiles(bench, dropped));
    };
    const warnOfLoss = (event: Event): void => {
      if (bench.current.items.some(({ isEdited }) => isEdited)) event.preventDefault();
    };
    watchDrops({ onHover: setDropping, onDrop }, signal);
    window.addEventListener("beforeunload", warnOfLoss, { signal });
    if (!walker) window.addEventListener("keydown", (event) => onKey(bench, event), { signal });
    return () => life.abort();
  }, [bench, walker]);

  const walk = (casting: Casting): void => {
    setCasting(false);
    setWalker(casting);
  };
  return (
    <Theme>
      <style>{layoutStyles + panelStyles + stageStyles}</style>
      <div class="ws-layout" hidden={walker !== undefined} data-empty={items.length === 0}>
        <TopBar {...props} onUse={() => setCasting(true)} />
        <FilesPanel {...props} />
        <div class="ws-middle">
          <Stage {...props} />
          <Timeline {...props} />
        </div>
        <aside class="ws-right" aria-label="Tools">
          <Tabs
            label="Tools"
            tabs={TABS}
            value={tab}
            onChange={(next) => bench.update({ tab: next })}
          />
          {tab === "methods" ? <MethodPanel {...props} /> : <PosePanel {...props} />}
        </aside>
      </div>
      {isCasting && (
        <SceneDialog {...props} door={door} onWalk={walk} onClose={() => setCasting(false)} />
      )}
      {walker && <Walk door={door} casting={walker} onClose={() => setWalker(undefined)} />}
      {isDropping && <div class="ws-drop">Drop to open</div>}
    </Theme>
  );
}
