import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Store } from "../../core/store";
import { blobOf } from "../../project/draft";
import { valueAt, type FieldPath } from "../../scene-file/field-path";
import { namesOf } from "../../scene-file/references";
import type { PanelProps } from "../panel";
import styles from "./designer.css";
import { DEFINITIONS, layerNames, ownEffects, stylePath } from "./effect-edits";
import { readSceneAsset } from "./effect-exchange";
import { EffectGallery } from "./effect-gallery";
import { EffectHeader } from "./effect-header";
import galleryStyles from "./gallery.css";
import keyStyles from "./keys/keys.css";
import { LayerList } from "./layer-list";
import layerStyles from "./layer-list.css";
import { LayerSettings } from "./layer-settings";
import { OverLife } from "./over-life";
import { PreviewPane, type LiveCounts } from "./preview/preview-pane";
import previewStyles from "./preview/preview.css";
import type { Subject } from "./subject";

interface DesignerProps extends PanelProps {
  /** The author wants to put this effect in the scene. */
  onPlace: (effect: string) => void;
}

/** Designs the scene's own effects. It shows the one that is selected, or else a gallery. */
export function EffectDesigner(props: DesignerProps): JSX.Element {
  const { document, selection, select } = props;
  const effect = selectedEffect(document.data, selection);
  // Here Delete would take away the whole effect, which is the editor's selection.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Delete" || event.key === "Backspace") event.stopPropagation();
  };
  return (
    <div class="fx-designer" onKeyDown={onKeyDown}>
      <style>{galleryStyles + layerStyles + previewStyles + keyStyles + styles}</style>
      {effect === undefined ? (
        <EffectGallery document={document} onChoose={(name) => select([DEFINITIONS, name])} />
      ) : (
        <Bench {...props} effect={effect} />
      )}
    </div>
  );
}

function Bench({
  document,
  form,
  effect,
  ...props
}: DesignerProps & { effect: string }): JSX.Element {
  const [wantedStyle, chooseStyle] = useState<string>();
  const [wantedLayer, chooseLayer] = useState(0);
  const [hidden, setHidden] = useState<string[]>([]);
  const counts: LiveCounts = useMemo(() => new Store({ layers: new Map() }), []);

  const { data } = document;
  const styleNames = namesOf(data, "style", { effect }) ?? [];
  const style = styleNames.find((name) => name === wantedStyle) ?? styleNames[0];
  const path = stylePath(data, effect, style);
  const layerIndex = Math.max(Math.min(wantedLayer, layerNames(data, path).length - 1), 0);
  const definitions = document.showable?.scene.effectDefinitions ?? {};
  const definition = Object.hasOwn(definitions, effect) ? definitions[effect] : undefined;
  const sound = definition?.style === style ? definition : definition?.styles[style];
  const subject: Subject = {
    document,
    form,
    effect,
    style,
    stylePath: path,
    sound,
    layerIndex,
    layerPath: [...path, "layers", layerIndex],
    chooseLayer,
  };
  const layer = sound?.layers.at(layerIndex);
  const hasEmitter = layer && !hidden.includes(layer.name);

  return (
    <div class="fx-bench">
      <section class="fx-side" aria-label="Effect">
        <EffectHeader
          subject={subject}
          styleNames={styleNames}
          onStyle={chooseStyle}
          onEffect={(name) => props.select(name === undefined ? undefined : [DEFINITIONS, name])}
          onPlace={() => props.onPlace(effect)}
        >
          <LayerList subject={subject} counts={counts} hidden={hidden} onHide={setHidden} />
        </EffectHeader>
      </section>
      <PreviewPane
        piece={sound && { definitions, effect, style, hidden }}
        emitter={hasEmitter ? layer.emitter : undefined}
        readImage={async (image) => blobOf(await readSceneAsset(document.draft, image))}
        counts={counts}
        problems={document.problemsAt([DEFINITIONS, effect])}
      />
      <OverLife subject={subject} />
      <LayerSettings subject={subject} />
    </div>
  );
}

/** The scene's own effect that is selected, or that a selected placement is of. */
function selectedEffect(data: unknown, selection: FieldPath = []): string | undefined {
  const [list, entry] = selection;
  const placed = list === "effects" ? valueAt(data, [list, entry, "effect"]) : undefined;
  return ownEffects(data).find((name) => name === (list === DEFINITIONS ? entry : placed));
}
