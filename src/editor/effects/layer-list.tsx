import type { JSX } from "preact";
import { valueAt } from "../../scene-file/field-path";
import { IconButton } from "../../ui/button";
import { Icon } from "../../ui/icons";
import { Menu } from "../../ui/menu";
import { useChanges } from "../../ui/use-changes";
import {
  eventsFeeding,
  FRESH_LAYER,
  insertLayer,
  layerNames,
  moveLayer,
  removeLayer,
} from "./effect-edits";
import type { LiveCounts } from "./preview/preview-pane";
import type { Subject } from "./subject";
import { Swatch } from "./swatch";

interface LayerListProps {
  subject: Subject;
  counts: LiveCounts;
  /** The names of the layers that the preview leaves out. */
  hidden: string[];
  onHide: (hidden: string[]) => void;
}

export function LayerList({ subject, counts, hidden, onHide }: LayerListProps): JSX.Element {
  const { document, stylePath: style, layerIndex, chooseLayer } = subject;
  const names = layerNames(document.data, style);
  const change = (label: string, chosen: number, edit: (data: unknown) => unknown): void => {
    document.apply({ label, edit });
    chooseLayer(chosen);
  };
  const add = (layer: unknown, at: number): void =>
    change("Add a layer", at, (data) => insertLayer(data, style, layer, at));

  const row = (name: string, index: number): JSX.Element => {
    const path = [...style, "layers", index];
    const isHidden = hidden.includes(name);
    const others = names.filter((other) => other !== name);
    const move = (to: number) => () =>
      change(`Move ${name}`, to, (data) => moveLayer(data, style, index, to));
    const remove = (): void =>
      change(`Delete ${name}`, index, (data) => removeLayer(data, style, index));
    const feed = eventsFeeding(document.data, style, index).at(0);
    return (
      <li key={index} data-chosen={index === layerIndex} data-hidden={isHidden}>
        <button
          type="button"
          aria-pressed={index === layerIndex}
          onClick={() => chooseLayer(index)}
        >
          <Swatch look={subject.sound?.layers.find((layer) => layer.name === name)?.look} />
          <span>
            <b>{name}</b>
            <small>
              <Count counts={counts} layer={name} />
              {feed && ` · on ${String(valueAt(document.get(feed), ["on"]))}`}
            </small>
          </span>
          {document.problemsAt(path).length > 0 && <Icon name="error" />}
        </button>
        <IconButton
          icon="eye"
          label={`${isHidden ? "Show" : "Hide"} ${name} in the preview`}
          onClick={() =>
            onHide(isHidden ? hidden.filter((each) => each !== name) : [...hidden, name])
          }
        />
        <Menu
          compact
          icon="more"
          label={`Arrange ${name}`}
          items={[
            { label: "Show only this", icon: "eye", onChoose: () => onHide(others) },
            {
              label: "Show all",
              icon: "eye",
              disabled: hidden.length === 0,
              onChoose: () => onHide([]),
            },
            "",
            { label: "Move up", icon: "up", disabled: index === 0, onChoose: move(index - 1) },
            {
              label: "Move down",
              icon: "down",
              disabled: index === names.length - 1,
              onChoose: move(index + 1),
            },
            {
              label: "Duplicate",
              icon: "copy",
              onChoose: () => add(document.get(path), index + 1),
            },
            { label: "Delete", icon: "trash", disabled: names.length === 1, onChoose: remove },
          ]}
        />
      </li>
    );
  };

  return (
    <div>
      <h3 class="fx-heading">
        Layers
        <IconButton icon="add" label="Add a layer" onClick={() => add(FRESH_LAYER, names.length)} />
      </h3>
      <ul class="fx-layers">{names.map(row)}</ul>
    </div>
  );
}

function Count({ counts, layer }: { counts: LiveCounts; layer: string }): JSX.Element {
  useChanges(counts);
  return <>{(counts.current.layers.get(layer) ?? 0).toLocaleString("en")} live</>;
}
