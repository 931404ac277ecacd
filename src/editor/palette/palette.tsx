import type { ComponentChildren, JSX } from "preact";
import { namesOf } from "../../scene-file/references";
import { BUILT_IN_EFFECTS } from "../../particles/effects";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icons";
import { Section } from "../../ui/layout";
import { collectionOf } from "../catalogue";
import type { Editor } from "../editor";
import { effectPicture } from "../effects/pictures";
import { effectItem, PALETTE, startAdding, type PaletteItem } from "./items";

/** All that can be added. A tile is clicked and then placed, or dragged into the view. */
export function Palette({ editor }: { editor: Editor }): JSX.Element {
  const effects = namesOf(editor.document.data, "definition") ?? [];
  const isBuiltIn = (name: string): boolean => Object.hasOwn(BUILT_IN_EFFECTS, name);
  const ownFirst = effects.toSorted(
    (first, second) => Number(isBuiltIn(first)) - Number(isBuiltIn(second)),
  );
  return (
    <div class="ed-palette">
      <Section title="Effects">
        <div class="ed-tiles ed-pictures">
          {ownFirst.map((name) => {
            const picture = effectPicture(name);
            return (
              <Tile
                key={name}
                editor={editor}
                item={effectItem(name, BUILT_IN_EFFECTS[name]?.description)}
              >
                {picture ? <img src={picture} alt="" draggable={false} /> : <Icon name="sparkle" />}
              </Tile>
            );
          })}
        </div>
        <Button icon="sparkle" onClick={() => editor.design(undefined)}>
          Design a new effect
        </Button>
      </Section>
      {Object.entries(PALETTE).map(([title, items]) => (
        <Section key={title} title={title}>
          <div class="ed-tiles">
            {items.map((item) => (
              <Tile key={item.label} editor={editor} item={item}>
                <Icon name={collectionOf([item.list])?.icon ?? "flag"} />
              </Tile>
            ))}
          </div>
        </Section>
      ))}
    </div>
  );
}

function Tile({
  editor,
  item,
  children,
}: {
  editor: Editor;
  item: PaletteItem;
  children: ComponentChildren;
}): JSX.Element {
  const start = (): void => void startAdding(editor, item);
  const onDragStart = (event: DragEvent): void => {
    event.dataTransfer?.setData("text/plain", item.label);
    start();
  };
  return (
    <button
      type="button"
      class="ed-tile"
      title={item.help}
      draggable={item.at !== undefined && !item.file}
      onClick={start}
      onDragStart={onDragStart}
      onDragEnd={() => editor.arm(undefined)}
    >
      <div>{children}</div>
      <span>{item.label}</span>
    </button>
  );
}
