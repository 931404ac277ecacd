import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { peakOf } from "../../particles/look/curve";
import { gradientSchema } from "../../particles/look/values";
import { schemaAt } from "../../scene-file/schema-forms";
import { fieldAt } from "../../ui/form/field-model";
import type { FormField } from "../../ui/form/host";
import { shapeOf } from "../../ui/form/shape";
import { helpOf } from "../../ui/form/wording";
import { CurveControl, curveOf } from "./controls";
import { CurveLine } from "./keys/curve-editor";
import { GradientEditor } from "./keys/gradient-editor";
import type { Subject } from "./subject";
import { colorsOverLife } from "./swatch";

/** The curves of a look, by their fields. */
export const LIFE_CURVES = {
  sizeOverLife: "Size",
  opacity: "Opacity",
  brightness: "Brightness",
  aspect: "Aspect",
  cover: "Cover",
  lit: "Lit",
};

/** How the chosen layer's particles change from birth to death: their colour, and their curves. */
export function OverLife({ subject }: { subject: Subject }): JSX.Element {
  const { document, form, layerPath, stylePath, layerIndex } = subject;
  const [shown, show] = useState("sizeOverLife");
  const { schema: look } = shapeOf(
    schemaAt(form.root, document.data, [...layerPath, "look"]),
    form.root,
  );
  const lookField = (key: string, label: string): FormField => {
    const schema = look.properties?.[key];
    return fieldAt({ host: form, path: [...layerPath, "look", key], schema, label });
  };
  const color = lookField("color", "Colour");
  const curves = Object.entries(LIFE_CURVES).map(([key, label]) => ({
    key,
    field: lookField(key, label),
  }));
  const curve = curves.find(({ key }) => key === shown) ?? curves[0];
  const sound = subject.sound?.layers.at(layerIndex)?.look;
  const factor = sound?.heat ? "heat" : sound?.palette && "palette";
  const layerKey = [...stylePath, layerIndex].join();

  return (
    <section class="fx-life" aria-label="Over life">
      <h3 class="fx-heading">
        Over life{" "}
        <small>
          {factor
            ? `The colour is multiplied by the layer's ${factor}, which is under Look.`
            : "From birth at the left to death at the right. Click to add a key."}
        </small>
      </h3>
      <GradientEditor
        key={layerKey}
        label="Colour"
        value={gradientSchema.safeParse(color.value).data ?? "#ffffff"}
        result={sound?.heat && colorsOverLife({ ...sound, palette: undefined })}
        onChange={color.set}
      />
      <div class="fx-curves">
        <CurveControl key={layerKey + shown} field={curve.field} />
        <div class="fx-curve-choice" role="group" aria-label="Curve">
          {curves.map(({ key, field }) => (
            <button
              key={key}
              type="button"
              title={helpOf(field.shape.schema)}
              aria-pressed={key === shown}
              onClick={() => show(key)}
            >
              <i>
                <CurveLine value={curveOf(field)} top={Math.max(peakOf(curveOf(field)), 1)} />
              </i>
              {field.label}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
