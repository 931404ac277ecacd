import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { pixelsPerMetre } from "../../roam/projection";
import { Button } from "../../ui/button";
import { Problems, Progress } from "../../ui/feedback";
import { classes } from "../../ui/theme";
import { useChanges } from "../../ui/use-changes";
import type { Editor } from "../editor";
import { flyByKeys } from "./flight";
import { circle } from "./outlines";
import { Overlay } from "./overlay";
import { svgPath } from "./paths";
import type { Spot } from "./spot";
import { ViewPointer } from "./view-pointer";
import { ViewToolbar } from "./view-toolbar";

const AIM_PIXELS = 26;

/** The walkthrough, with the editor's handles over it unless it is being visited. */
export function Viewport({ editor }: { editor: Editor }): JSX.Element {
  const { runner, live, current } = editor;
  const { visiting } = current;
  const { loading } = runner.status.current;
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.current?.append(runner.root), [runner]);
  const visit = runner.current;
  // At once, or a key that is pressed before the next frame would not reach the walkthrough.
  useLayoutEffect(() => {
    if (visiting) visit?.parts.graphics.canvas.focus();
  }, [visiting, visit]);
  const { elsewhere } = live;
  useEffect(() => {
    if (elsewhere) editor.say(`A rule has led to ${elsewhere}. P brings you back to editing.`);
  }, [editor, elsewhere]);
  return (
    <div class="ed-viewport" aria-busy={live.isBusy}>
      <div ref={stage} class={classes("ed-stage", !visiting && "ed-editing")} inert={!visiting} />
      {live.view && !visiting && <Surface editor={editor} />}
      {!live.view && !elsewhere && <Cover editor={editor} />}
      {live.view && loading && !visiting && (
        <div class="ed-pill ed-rebuilding">
          Updating the scene…
          <Progress label="Updating" fraction={loading.fraction} />
        </div>
      )}
    </div>
  );
}

/** Stands in for a scene that is still being built, or cannot be. */
function Cover({ editor: { document, runner } }: { editor: Editor }): JSX.Element {
  const { loading, errors } = runner.status.current;
  // The runner's lines are those of a text that the author never sees.
  const problems = document.showable
    ? errors.map((each) => (each.field ? { message: each.message } : each))
    : document.errors;
  if (loading) {
    return (
      <div class="ed-cover">
        <p>Opening the model…</p>
        <Progress label="Opening" fraction={loading.fraction} />
      </div>
    );
  }
  return (
    <div class="ed-cover">
      <Problems problems={problems} />
      {problems.length > 0 && <p>Drop the model here, or choose its file under Model.</p>}
    </div>
  );
}

function Surface({ editor }: { editor: Editor }): JSX.Element {
  const { placing } = editor.current;
  const element = useRef<HTMLDivElement>(null);
  const pointer = useMemo(() => new ViewPointer(editor, () => element.current!), [editor]);
  const [aim, setAim] = useState<Spot>();
  const [, setSize] = useState<unknown>();
  useChanges(editor.camera);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const resizing = new ResizeObserver(setSize);
    resizing.observe(element.current!);
    flyByKeys(editor, listening.signal);
    return () => {
      listening.abort();
      resizing.disconnect();
    };
  }, [editor]);
  useLayoutEffect(() => {
    if (placing) element.current?.focus();
  }, [placing]);

  const follow = (event: MouseEvent): void => setAim(placing && pointer.spotUnder(event));
  const onDragOver = (event: DragEvent): void => {
    if (placing) event.preventDefault();
    follow(event);
  };
  const onDrop = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) editor.place(pointer.spotUnder(event));
  };
  const view = editor.live.screen;
  const ring =
    placing && aim && circle(aim.point, AIM_PIXELS / pixelsPerMetre(view, aim.point), aim.normal);
  return (
    <>
      <div
        ref={element}
        class={classes("ed-surface", placing && "ed-placing")}
        role="application"
        aria-label="Editing view"
        tabIndex={0}
        onPointerDownCapture={() => element.current?.focus()}
        onPointerDown={(event) => pointer.press(event)}
        onPointerMove={(event) => {
          pointer.move(event);
          follow(event);
        }}
        onPointerUp={(event) => pointer.release(event)}
        onPointerCancel={(event) => pointer.release(event)}
        onPointerLeave={() => setAim(undefined)}
        onWheel={(event) => pointer.wheel(event)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={(event) => event.key === "Escape" && pointer.cancel() && event.preventDefault()}
        onDblClick={() => !placing && editor.activePoint && editor.frameSelection()}
        onDragOver={onDragOver}
        onDrop={onDrop}
      >
        <Overlay editor={editor} pointer={pointer} />
        {ring && (
          <svg class="ed-aim" aria-hidden="true">
            <path d={svgPath(view, ring.points)} />
          </svg>
        )}
      </div>
      <ViewToolbar editor={editor} />
      {placing && (
        <div class="ed-pill ed-prompt" role="status">
          {placing.prompt}
          <Button shortcut="Esc" onClick={() => editor.arm(undefined)}>
            {placing.repeats ? "Done" : "Cancel"}
          </Button>
        </div>
      )}
    </>
  );
}
