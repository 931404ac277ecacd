import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { clamp } from "../core/scalar";
import { Tabs } from "../ui/layout";
import { classes } from "../ui/theme";
import { useChanges } from "../ui/use-changes";
import type { Editor } from "./editor";
import { EffectDesigner } from "./effects/effect-designer";
import { Hierarchy } from "./hierarchy";
import { Inspector } from "./inspector/inspector";
import { sceneForm } from "./inspector/scene-form";
import { effectItem, startAdding } from "./palette/items";
import { Palette } from "./palette/palette";
import type { PanelProps } from "./panel";
import { RuleDiagram } from "./rules/rule-diagram";
import { handleKey } from "./shortcuts";
import { Viewport } from "./view/viewport";

const SIDEBARS = [
  { value: "hierarchy", label: "In the scene" },
  { value: "palette", label: "Add" },
] as const;

const NOTICE_MILLISECONDS = 3000;
/** The rule diagram's share of the height. */
const DOCK_SHARE = { least: 0.2, usual: 0.55, most: 0.85, step: 0.05 };

/** An open project: its sidebar, view and inspector, with the designer or the diagram when asked for. */
export function Workspace({ editor }: { editor: Editor }): JSX.Element {
  const { document, live, current } = editor;
  const { workspace, sidebar, visiting, selection } = current;
  useChanges(editor);
  useChanges(document);
  useChanges(live);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => handleKey(editor, event);
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [editor]);
  const form = useMemo(() => sceneForm(editor), [editor]);
  const [share, setShare] = useState(DOCK_SHARE.usual);
  const panel: PanelProps = {
    document,
    form,
    visit: live.view?.visit,
    visiting,
    selection,
    select: (path) => editor.select(path),
  };
  return (
    <div class={classes("ed-workspace", visiting && "ed-visiting")}>
      <div class="ed-scene" inert={workspace === "effects"}>
        <aside class="ed-sidebar" aria-label="Scene">
          <Tabs
            label="Sidebar"
            tabs={SIDEBARS}
            value={sidebar}
            onChange={(tab) => editor.update({ sidebar: tab })}
          />
          {sidebar === "hierarchy" ? <Hierarchy editor={editor} /> : <Palette editor={editor} />}
        </aside>
        <Viewport editor={editor} />
        {workspace !== "effects" && !visiting && <Inspector editor={editor} form={form} />}
      </div>
      {workspace === "rules" && (
        <div class="ed-dock" style={{ height: `${share * 100}%` }}>
          <Splitter share={share} onChange={setShare} />
          <RuleDiagram {...panel} />
        </div>
      )}
      {workspace === "effects" && (
        <div class="ed-designer">
          <EffectDesigner
            {...panel}
            onPlace={(name) => void startAdding(editor, effectItem(name))}
          />
        </div>
      )}
      <Notice editor={editor} />
    </div>
  );
}

function Splitter({
  share,
  onChange,
}: {
  share: number;
  onChange: (share: number) => void;
}): JSX.Element {
  const resize = (next: number): void => onChange(clamp(next, DOCK_SHARE.least, DOCK_SHARE.most));
  const onPointerMove = (event: PointerEvent): void => {
    const bar = event.currentTarget as HTMLElement;
    const whole = bar.closest(".ed-workspace")?.getBoundingClientRect();
    if (whole && bar.hasPointerCapture(event.pointerId))
      resize((whole.bottom - event.clientY) / whole.height);
  };
  return (
    <div
      class="ed-splitter"
      role="separator"
      aria-label="Height of the rule diagram"
      aria-valuenow={Math.round(share * 100)}
      tabIndex={0}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={({ key }) =>
        resize(share + DOCK_SHARE.step * ({ ArrowUp: 1, ArrowDown: -1 }[key] ?? 0))
      }
    />
  );
}

function Notice({ editor }: { editor: Editor }): JSX.Element {
  const { notice } = editor.current;
  useEffect(() => {
    if (!notice) return undefined;
    const timer = setTimeout(() => editor.update({ notice: undefined }), NOTICE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [editor, notice]);
  return <div role="status">{notice && <div class="ed-pill ed-notice">{notice.text}</div>}</div>;
}
