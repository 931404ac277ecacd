import type { JSX } from "preact";
import { EmberwalkError } from "../../core/error";
import type { EffectInput } from "../../particles/definition/schema";
import { BUILT_IN_EFFECTS } from "../../particles/effects";
import { readEffectFile } from "../../project/effect-file";
import { memorySource } from "../../project/memory-source";
import { extensionOf } from "../../project/paths";
import { Button } from "../../ui/button";
import { Problems } from "../../ui/feedback";
import { pickFiles } from "../../ui/files";
import { humanise } from "../../ui/form/wording";
import { Icon } from "../../ui/icons";
import { useTask } from "../../ui/use-task";
import type { SceneDocument } from "../document/scene-document";
import {
  BLANK_EFFECT,
  DEFINITIONS,
  editableCopy,
  freeEffectName,
  ownEffects,
} from "./effect-edits";
import { adoptEffect } from "./effect-exchange";
import { effectPicture } from "./pictures";
import { Swatch } from "./swatch";

interface GalleryProps {
  document: SceneDocument;
  onChoose: (effect: string) => void;
}

const MOST_SWATCHES = 5;

/** The scene's own effects, and the ways to start another. */
export function EffectGallery({ document, onChoose }: GalleryProps): JSX.Element {
  const task = useTask();
  const own = ownEffects(document.data);
  const definitions = document.showable?.scene.effectDefinitions ?? {};

  const start = (wanted: string, from: EffectInput): void => {
    const name = freeEffectName(document.data, wanted);
    document.set([DEFINITIONS, name], editableCopy(from), { label: `Add ${name}` });
    onChoose(name);
  };
  const importFile = async (): Promise<void> => {
    const files = await pickFiles({ accept: ".json,image/*", multiple: true });
    const paths = [...files.keys()];
    const path = paths.find((each) => extensionOf(each) === "json") ?? paths.at(0);
    if (path === undefined) return;
    const { effect, errors } = await readEffectFile({ source: memorySource(files), path });
    if (!effect) throw new EmberwalkError(errors);
    onChoose(adoptEffect(document, effect));
  };

  return (
    <div class="fx-gallery">
      {own.length > 0 && (
        <>
          <h2>This scene's effects</h2>
          <ul class="fx-own">
            {own.map((name) => (
              <li key={name}>
                <button type="button" onClick={() => onChoose(name)}>
                  <b>{name}</b>
                  {definitions[name]?.layers?.slice(0, MOST_SWATCHES).map((layer) => (
                    <Swatch key={layer.name} look={layer.look} />
                  ))}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      <header>
        <div>
          <h2>Design an effect</h2>
          <p class="ui-dim">
            Start from a copy of a built-in one. Every part of it can be changed.
          </p>
        </div>
        <Button icon="add" onClick={() => start("my-effect", BLANK_EFFECT)}>
          Start from scratch
        </Button>
        <Button icon="upload" onClick={() => task.run("Importing", "Not imported", importFile)}>
          Import effect…
        </Button>
      </header>
      <Problems problems={task.failed?.problems ?? []} />
      <ul class="fx-starts">
        {Object.entries(BUILT_IN_EFFECTS).map(([name, effect]) => (
          <li key={name}>
            <button
              type="button"
              aria-label={`Start from ${name}`}
              title={effect.description}
              onClick={() => start(`my-${name}`, effect)}
            >
              <img src={effectPicture(name)} alt="" />
              <span>
                <b>{humanise(name)}</b>
                <small>{countOf(effect)}</small>
                <Icon name="right" />
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function countOf({ layers, styles = {} }: EffectInput): string {
  const styleCount = Object.keys(styles).length + 1;
  const layerWords = `${layers.length} ${layers.length === 1 ? "layer" : "layers"}`;
  return styleCount > 1 ? `${layerWords}, ${styleCount} styles` : layerWords;
}
