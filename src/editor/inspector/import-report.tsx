import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Vec3 } from "../../core/geometry";
import { subtract } from "../../core/vector";
import { BYTES_PER_MEGABYTE } from "../../project/file-source";
import type { UnitFinding } from "../../project/units";
import { Button } from "../../ui/button";
import { Note } from "../../ui/feedback";
import { Segmented, Switch } from "../../ui/inputs";
import { Field } from "../../ui/layout";
import { modelFigures } from "../../walkthrough/follow/model-figures";
import { changeUnits, type Units } from "../commands/units";
import type { Editor } from "../editor";
import type { LiveView } from "../live/live-view";
import { ScaleFigure } from "./scale-figure";

const UNITS = [
  { label: "m", name: "metres", scale: 1 },
  { label: "cm", name: "centimetres", scale: 0.01 },
  { label: "mm", name: "millimetres", scale: 0.001 },
  { label: "in", name: "inches", scale: 0.0254 },
  { label: "ft", name: "feet", scale: 0.3048 },
];

const UP_AXES = [
  { value: "y", label: "Y" },
  { value: "z", label: "Z" },
] as const;

/** Beyond these a phone or an old kiosk is likely to struggle. */
const HEAVY = { triangles: 2_000_000, textureMegabytes: 1024 };

/** What the model is made of and how large it is, with one-click fixes for its units. */
export function ImportReport({ editor, view }: { editor: Editor; view: LiveView }): JSX.Element {
  const { document, current } = editor;
  const { environment } = view.visit.parts;
  const figures = useMemo(() => modelFigures(environment), [environment]);
  const size: Vec3 = subtract(environment.shadowBounds.max, environment.shadowBounds.min);
  const built = view.follower.built.scene.environment;
  const units = document.showable?.scene.environment ?? built;
  const isCurrent = units.scale === built.scale && units.up === built.up;
  const change = (fix: Partial<Units>): void => document.apply(changeUnits(units, fix));
  const megabytes = figures.textureBytes / BYTES_PER_MEGABYTE;
  const fix = Object.assign(
    {},
    ...view.findings.map((finding) => finding.fix),
  ) as UnitFinding["fix"];
  return (
    <div class="ed-report ui-stack" role="group" aria-label="Import report">
      <ScaleFigure size={size} />
      {isCurrent && view.findings.length > 0 && (
        <Note kind="warning">
          <p>{view.findings.map(({ warning }) => warning.message).join(" ")}</p>
          <Button kind="primary" onClick={() => change(fix)}>
            {wordsFor(fix)}
          </Button>
        </Note>
      )}
      <dl>
        <dt>Triangles</dt>
        <dd>{figures.triangles.toLocaleString("en")}</dd>
        <dt>Materials</dt>
        <dd>{figures.materials}</dd>
        <dt>Textures</dt>
        <dd>
          {figures.textures > 0
            ? `${figures.textures}, up to ${figures.largestTexture} px`
            : "None"}
        </dd>
        {figures.textures > 0 && <dt>Texture memory</dt>}
        {figures.textures > 0 && <dd>{Math.ceil(megabytes)} MB at most</dd>}
      </dl>
      {(figures.triangles > HEAVY.triangles || megabytes > HEAVY.textureMegabytes) && (
        <Note kind="warning">
          This is a heavy model. Try it on the device that visitors will use.
        </Note>
      )}
      <Field
        label="Units"
        help="What one unit of the model stands for. What you have placed stays on its spot."
      >
        <Segmented
          label="Units"
          choices={UNITS.map(({ label, scale }) => ({ label, value: String(scale) }))}
          value={String(units.scale)}
          onChange={(scale) => change({ scale: Number(scale) })}
        />
      </Field>
      <Field
        label="Up axis"
        help="The axis that points upwards in the model. Most CAD programs use Z."
        problems={document.problemsAt(["environment", "up"]).map(({ message }) => message)}
      >
        <Segmented
          label="Up axis"
          choices={UP_AXES}
          value={units.up}
          onChange={(up) => change({ up })}
        />
      </Field>
      <Field
        label="Walkable area"
        help="Tints the floor that visitors and characters can find their way over."
      >
        <Switch
          label="Walkable area"
          value={current.showsWalkable}
          onChange={(showsWalkable) => editor.update({ showsWalkable })}
        />
      </Field>
    </div>
  );
}

function wordsFor({ scale, up }: UnitFinding["fix"]): string {
  if (scale === undefined) return "Stand it upright";
  const unit = UNITS.find((each) => each.scale === scale);
  const resize = unit ? `Read it as ${unit.name}` : `Scale it by ${scale}`;
  return up ? `${resize}, upright` : resize;
}
