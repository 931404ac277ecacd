import type { ComponentChildren, JSX } from "preact";
import { EFFECT_ENDING, writeEffectFile } from "../../project/effect-file";
import { isRecord } from "../../scene-file/field-path";
import { schemaAt } from "../../scene-file/schema-forms";
import { Button } from "../../ui/button";
import { downloadFile } from "../../ui/download";
import { Problems } from "../../ui/feedback";
import { Form } from "../../ui/form/form";
import { freeName } from "../../ui/free-name";
import { Select, TextInput } from "../../ui/inputs";
import { Field, Section } from "../../ui/layout";
import { Menu } from "../../ui/menu";
import { useTask } from "../../ui/use-task";
import { renameEntry } from "../commands/rename";
import { DEFINITIONS, freeEffectName, removeEffect, renameStyle } from "./effect-edits";
import { bundleEffect } from "./effect-exchange";
import type { Subject } from "./subject";

interface HeaderProps {
  subject: Subject;
  styleNames: string[];
  onStyle: (style: string) => void;
  /** Undefined goes back to the gallery. */
  onEffect: (effect: string | undefined) => void;
  onPlace: () => void;
  /** The layers. */
  children: ComponentChildren;
}

/** All that concerns the effect as a whole, round its list of layers. */
export function EffectHeader({ subject, styleNames, ...props }: HeaderProps): JSX.Element {
  const { document, form, effect, style, stylePath } = subject;
  const { onEffect, onStyle } = props;
  const task = useTask();
  const path = [DEFINITIONS, effect];
  const isFirstStyle = style === styleNames[0];

  const rename = (typed: string): void => onEffect(String(renameEntry(document, path, typed)[1]));
  const duplicate = (): void => {
    const name = freeEffectName(document.data, effect);
    document.set([DEFINITIONS, name], document.get(path), { label: `Duplicate ${effect}` });
    onEffect(name);
  };
  const remove = (): void => {
    document.apply({ label: `Delete ${effect}`, edit: (data) => removeEffect(data, effect) });
    onEffect(undefined);
  };
  const exportFile = (): void =>
    task.run("Exporting", "Not exported", async () => {
      const text = writeEffectFile(await bundleEffect(document.draft, effect));
      downloadFile(effect + EFFECT_ENDING, new Blob([text], { type: "application/json" }));
    });
  const addStyle = (): void => {
    const name = freeName("variant", styleNames);
    const source = document.get(stylePath);
    const { layers, grab, duration } = isRecord(source) ? source : {};
    document.set([...path, "styles", name], { layers, grab, duration }, { label: "Add a style" });
    onStyle(name);
  };
  const restyle = (label: string, name?: string): void => {
    document.apply({ label, edit: (data) => renameStyle(data, effect, style, name) });
    onStyle(name ?? styleNames[0]);
  };
  const nameStyle = (typed: string): void => {
    const others = styleNames.filter((name) => name !== style);
    if (typed.trim() !== "") restyle(`Rename ${style}`, freeName(typed.trim(), others));
  };

  return (
    <>
      <div class="fx-title">
        <Button class="fx-back" kind="quiet" icon="right" onClick={() => onEffect(undefined)}>
          All effects
        </Button>
        <Menu
          compact
          icon="more"
          label="Effect's commands"
          items={[
            { label: "Duplicate", icon: "copy", onChoose: duplicate },
            { label: "Add a style", icon: "add", note: "a copy of this one", onChoose: addStyle },
            {
              label: `Delete the style "${style}"`,
              icon: "trash",
              disabled: isFirstStyle,
              onChoose: () => restyle(`Delete ${style}`),
            },
            "",
            { label: "Delete, with its placements", icon: "trash", onChoose: remove },
          ]}
        />
        <TextInput whenDone label="Effect's name" value={effect} onChange={rename} />
      </div>
      <div class="fx-scroll">
        {styleNames.length > 1 && (
          <Field label="Style">
            <Select
              label="Style"
              value={style}
              choices={styleNames.map((name) => ({ value: name, label: name }))}
              onChange={onStyle}
            />
          </Field>
        )}
        {props.children}
        <Section title="Whole effect" open={false}>
          <Field label="Style's name">
            <TextInput whenDone label="Style's name" value={style} onChange={nameStyle} />
          </Field>
          <Form
            host={form}
            path={path}
            schema={schemaAt(form.root, document.data, path)}
            omit={["layers", "style", "styles", "grab", "duration"]}
          />
          <Form
            host={form}
            path={stylePath}
            schema={schemaAt(form.root, document.data, stylePath)}
            only={["duration", "grab"]}
          />
        </Section>
        <Problems problems={task.failed?.problems ?? []} />
      </div>
      <div class="fx-foot">
        <Button icon="download" title="Save it as a file, with its pictures" onClick={exportFile}>
          Export
        </Button>
        <Button icon="pin" onClick={props.onPlace}>
          Place in scene
        </Button>
      </div>
    </>
  );
}
