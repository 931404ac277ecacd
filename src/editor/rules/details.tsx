import type { JSX } from "preact";
import { follow, formatField, valueAt } from "../../scene-file/field-path";
import { schemaAt } from "../../scene-file/schema-forms";
import { Button, IconButton } from "../../ui/button";
import { Form } from "../../ui/form/form";
import { Select } from "../../ui/inputs";
import { FieldProblems } from "../../ui/layout";
import { formatNumber } from "../../ui/number-text";
import type { PanelProps } from "../panel";
import { typeOf } from "./block-types";
import type { Diagram } from "./diagram";
import { kindOfList } from "./flows";
import { lackedBy } from "./new-block";
import { NESTED_FIELDS } from "./summary";
import type { Live } from "./use-live";

interface Props {
  diagram: Diagram;
  panel: PanelProps;
}

/** The parameters of the selected block, and what can be done with the selection. */
export function Details({ diagram, panel, onGroup }: Props & { onGroup: () => void }): JSX.Element {
  const { flow, span, savedBlock } = diagram;
  if (!flow) return <p class="ui-dim">Select a block to set its details.</p>;
  return (
    <div class="ui-stack" key={formatField(panel.selection ?? [])}>
      {span && span.count > 1 ? (
        <h2>{span.count} blocks</h2>
      ) : (
        <Parameters diagram={diagram} panel={panel} />
      )}
      <div class="ui-row">
        {savedBlock && <Button onClick={() => diagram.select(savedBlock)}>Open</Button>}
        {savedBlock && <Button onClick={() => diagram.unpack()}>Unpack</Button>}
        {diagram.canGroup && !savedBlock && (
          <Button
            icon="block"
            title="Shift-click to take in more"
            shortcut="Ctrl+G"
            onClick={onGroup}
          >
            Save as a block
          </Button>
        )}
        {span && (
          <IconButton
            icon="copy"
            label="Duplicate blocks"
            shortcut="Ctrl+D"
            onClick={() => diagram.duplicate()}
          />
        )}
        <IconButton
          icon="trash"
          label={span ? "Delete blocks" : `Delete ${flow.name}`}
          shortcut="Del"
          onClick={() => diagram.remove()}
        />
      </div>
    </div>
  );
}

function Parameters({ diagram, panel: { form } }: Props): JSX.Element {
  const { flow, span, data } = diagram;
  const owner = flow?.path ?? [];
  const ownFields = (only: string[]): JSX.Element => (
    <Form host={form} schema={schemaAt(form.root, data, owner)} path={owner} only={only} />
  );
  if (!span && flow?.kind !== "rule") {
    return flow?.kind === "block" ? (
      ownFields(["id"])
    ) : (
      <p class="ui-dim">These run when the tour reaches the stop.</p>
    );
  }
  const path = span ? [...span.list, span.index] : [...owner, "when"];
  const type = typeOf(diagram.types, span ? kindOfList(span.list) : "trigger", valueAt(data, path));
  const isBuiltIn = type && !type.isCustom && type.marks.type !== "run-block";
  const place = type?.isCustom
    ? { schema: type.schema, path: [...path, "with"] }
    : { schema: isBuiltIn ? type.schema : schemaAt(form.root, data, path), path };
  return (
    <>
      {span ? (
        <h2 title={type?.description}>{type?.title ?? "Unknown block"}</h2>
      ) : (
        <TriggerChoice diagram={diagram} />
      )}
      <FieldProblems problems={form.problems?.(path, false)} />
      <Form
        host={form}
        {...place}
        omit={type?.isCustom ? [] : [...NESTED_FIELDS, ...(type ? ["type"] : [])]}
      />
      {!span && ownFields(["once"])}
    </>
  );
}

function TriggerChoice({ diagram }: { diagram: Diagram }): JSX.Element {
  const { data, flow, types } = diagram;
  const current = typeOf(types, "trigger", valueAt(data, [...(flow?.path ?? []), "when"]));
  const triggers = types.filter(
    (type) => type === current || (type.kind === "trigger" && lackedBy(data, type) === undefined),
  );
  return (
    <Select
      label="When"
      choices={triggers.map(({ title }, index) => ({ value: String(index), label: title }))}
      value={current && String(triggers.indexOf(current))}
      onChange={(index) => diagram.setTrigger(triggers[Number(index)])}
    />
  );
}

/** Each variable with the value that it starts with or, while the scene plays, that it has now. */
export function VariableList({ diagram, panel, live }: Props & { live?: Live }): JSX.Element {
  return (
    <div class="rd-variables" role="group" aria-label="Variables">
      <div class="ui-row">
        <h2>{live ? "Variables, now" : "Variables"}</h2>
        <IconButton icon="add" label="Add a variable" onClick={() => diagram.addVariable()} />
      </div>
      {follow(diagram.data, "variables.*").map(({ path, value: entry }) => {
        const id = String(valueAt(entry, ["id"]));
        const value = valueAt(live?.variables, [id]) ?? valueAt(entry, ["value"]) ?? 0;
        const text = typeof value === "number" ? formatNumber(value) : JSON.stringify(value);
        return (
          <button key={formatField(path)} type="button" onClick={() => panel.select(path)}>
            <span>{id}</span>
            <code key={text} class={live && "rd-changed"}>
              {text}
            </code>
          </button>
        );
      })}
    </div>
  );
}
