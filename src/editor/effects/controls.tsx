/** The controls that effects have beyond those of any form. */
import type { JSX } from "preact";
import * as z from "zod";
import { BILLBOARDS } from "../../particles/look/schema";
import { curveSchema, spreadSchema, toSpread, type Curve } from "../../particles/look/values";
import { valueAt } from "../../scene-file/field-path";
import { namesOf } from "../../scene-file/references";
import type { FormField, FormHost, OwnControl } from "../../ui/form/host";
import { rangeOf } from "../../ui/form/shape";
import { humanise, unitOf } from "../../ui/form/wording";
import { Select } from "../../ui/inputs";
import { NumberInput } from "../../ui/number-input";
import { BillboardChoice } from "./billboard-choice";
import { layerNames } from "./effect-edits";
import { CurveEditor } from "./keys/curve-editor";
import { SpriteChoice } from "./sprite-choice";
import type { Subject } from "./subject";

const anyCurve = curveSchema(z.number());
const anySpread = spreadSchema(z.number());

/** What the parts of an effect are given when they are first added, so that each shows at once. */
const STARTERS: Partial<Record<string, unknown>> = {
  turbulence: { strength: 1.5 },
  vortex: { strength: 3 },
  attractor: { strength: 3, offset: [0, 1, 0] },
  sway: { angle: 20, period: 3 },
  pulse: { depth: 0.5, period: 2 },
  bounds: { min: [-2, 0, -2], max: [2, 4, 2] },
  heat: {
    energy: [
      [0, 1],
      [1, 0.3],
    ],
  },
  twinkle: { rate: 3 },
  ribbon: { seconds: 0.4 },
  light: { color: "#ffc98a", intensity: 3, range: 8 },
};

/** The editor's form, with the designer's controls. */
export function layerForm(subject: Subject): FormHost {
  const { form } = subject;
  return {
    ...form,
    control: (field) => controlFor(field, subject) ?? form.control?.(field),
    starter(path, usual) {
      if (path.at(-2) === "bursts") return { count: 40, every: 1 };
      if (path.at(-2) === "events") return firstEvent(subject);
      return STARTERS[String(path.at(-1))] ?? form.starter?.(path, usual) ?? usual;
    },
  };
}

/** A curve's value, or a level line while what is written is no curve. */
export function curveOf({ value }: FormField): Curve {
  return anyCurve.safeParse(value).data ?? 1;
}

export function CurveControl({ field }: { field: FormField }): JSX.Element {
  const { min, max } = rangeOf(field.shape.forms[0]);
  return (
    <CurveEditor
      label={field.label}
      value={curveOf(field)}
      min={min}
      max={max}
      onChange={field.set}
    />
  );
}

function controlFor(field: FormField, subject: Subject): OwnControl | undefined {
  const { path, shape } = field;
  const { data } = subject.document;
  const [plain, other] = shape.kind === "either" ? shape.forms : [];
  const key = path.at(-1);
  if (key === "sprite")
    return { element: <SpriteChoice field={field} subject={subject} />, wide: true };
  if (key === "billboard") {
    const value = BILLBOARDS.find((mode) => mode === field.value);
    return { element: <BillboardChoice value={value} onChange={field.set} />, wide: true };
  }
  if (plain?.type === "number" && other.type === "array") {
    return { element: <CurveControl field={field} />, wide: true };
  }
  if (plain?.type === "number" && other.properties?.variance) {
    return { element: <SpreadControl field={field} /> };
  }
  if (path.at(-3) !== "events") return undefined;
  const plays = valueAt(data, [...path.slice(0, -1), "effect"]) !== undefined;
  if (key === "layer" && !plays) return nameChoice(field, layerNames(data, subject.stylePath));
  return key === "effect" ? nameChoice(field, namesOf(data, "definition") ?? []) : undefined;
}

/** A mean, and how far particles differ from it. With no variance it is written as one number. */
function SpreadControl({ field }: { field: FormField }): JSX.Element {
  const { label, shape, set, invalid } = field;
  const { mean, variance } = toSpread(anySpread.safeParse(field.value).data ?? 0);
  const range = rangeOf({ ...shape.forms[0], default: mean }, unitOf(shape.schema));
  const write = (next: number, spread: number, ongoing: boolean): void =>
    set(spread === 0 ? next : { mean: next, variance: spread }, ongoing);
  return (
    <>
      <NumberInput
        {...range}
        label={label}
        invalid={invalid}
        unit={unitOf(shape.schema)}
        value={mean}
        onChange={(next, ongoing) => write(next, variance, ongoing)}
      />
      <NumberInput
        label={`${label}: variance`}
        prefix="±"
        min={0}
        step={range.step}
        invalid={invalid}
        value={variance}
        onChange={(spread, ongoing) => write(mean, spread, ongoing)}
        onClear={() => set(mean)}
      />
    </>
  );
}

function nameChoice({ label, value, invalid, set }: FormField, names: string[]): OwnControl {
  const choices = ["", ...names].map((name) => ({ value: name, label: name || "None" }));
  const element = (
    <Select
      label={humanise(label)}
      invalid={invalid}
      choices={choices}
      value={typeof value === "string" ? value : ""}
      onChange={(name) => set(name || undefined)}
    />
  );
  return { element };
}

/** It feeds the next layer, or else only tells the scene. */
function firstEvent({ document, stylePath, layerIndex }: Subject): unknown {
  const layer = layerNames(document.data, stylePath).at(layerIndex + 1);
  return layer === undefined ? { on: "death", signal: "burst" } : { on: "death", layer };
}
