import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatField } from "../../scene-file/field-path";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { TextInput } from "../../ui/inputs";
import { classes } from "../../ui/theme";
import type { PanelProps } from "../panel";
import { BlockPalette } from "./block-palette";
import { Details, VariableList } from "./details";
import { Diagram, type Memory } from "./diagram";
import { FlowRow, type Canvas } from "./flow-row";
import flowStyles from "./flow-row.css";
import { handleCanvasKey } from "./keys";
import styles from "./rules.css";
import { useDrag } from "./use-drag";
import { useLive } from "./use-live";

/** A scene's rules, saved blocks and cues as a flow diagram, which lights up while the scene plays. */
export function RuleDiagram(panel: PanelProps): JSX.Element {
  const memory = useRef<Memory>({}).current;
  const element = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const [isNaming, setNaming] = useState(false);
  const diagram = new Diagram(panel, memory, panel.visit?.parts.exhibit.host.blocks.all());
  const live = useLive(panel);
  const { drag, press } = useDrag(element, diagram);
  const commands = {
    group: () => setNaming(diagram.canGroup),
    find: () => search.current?.focus(),
  };
  const onAim: Canvas["onAim"] = (slot) => {
    diagram.aimAt(slot);
    commands.find();
  };
  const canvas: Canvas = { diagram, document: panel.document, live, drag, press, onAim };

  const selected = (): HTMLElement | null | undefined =>
    element.current?.querySelector("[aria-pressed=true]");
  useLayoutEffect(
    () => selected()?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [formatField(panel.selection ?? [])],
  );
  useLayoutEffect(() => {
    if (!memory.wantsFocus || isNaming) return;
    memory.wantsFocus = false;
    selected()?.focus();
  });

  return (
    <section class="rd" aria-label="Rule diagram" data-dragging={drag?.cargo.kind}>
      <style>{styles + flowStyles}</style>
      <BlockPalette canvas={canvas} search={search} />
      <div
        ref={element}
        class="rd-canvas"
        onKeyDown={(event) => handleCanvasKey(event, diagram, commands)}
      >
        {diagram.flows.map((flow) => (
          <FlowRow key={formatField(flow.path)} canvas={canvas} flow={flow} />
        ))}
        <p class={classes("rd-blank", drag?.over === "{}" && "rd-over")}>
          {diagram.flows.length === 0 && <b>Make things happen, with no code</b>}
          Drag a block here to start a new rule.
        </p>
      </div>
      <div class="rd-side">
        <div class="rd-details" role="group" aria-label="Selected block">
          <Details diagram={diagram} panel={panel} onGroup={commands.group} />
        </div>
        <VariableList diagram={diagram} panel={panel} live={live} />
      </div>
      {drag && (
        <div
          class={`rd-ghost rd-${drag.cargo.kind}`}
          style={{ left: `${drag.x}px`, top: `${drag.y}px` }}
        >
          {drag.cargo.title}
        </div>
      )}
      {isNaming && (
        <NameDialog onName={(name) => diagram.group(name)} onClose={() => setNaming(false)} />
      )}
    </section>
  );
}

function NameDialog(props: { onName: (name: string) => void; onClose: () => void }): JSX.Element {
  const [name, setName] = useState("");
  const save = (event: Event): void => {
    event.preventDefault();
    props.onClose();
    props.onName(name);
  };
  const actions = (
    <Button kind="primary" onClick={save}>
      Save
    </Button>
  );
  return (
    <Dialog title="Save as a block" onClose={props.onClose} actions={actions}>
      <form class="ui-stack" onSubmit={save}>
        <p class="ui-dim">
          It joins the palette, and a change to it reaches every rule that uses it.
        </p>
        <TextInput label="The block's name" placeholder="Name" value={name} onChange={setName} />
      </form>
    </Dialog>
  );
}
