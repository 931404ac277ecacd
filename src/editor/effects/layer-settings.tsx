import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LayerInput } from "../../particles/definition/schema";
import { schemaAt } from "../../scene-file/schema-forms";
import { Button } from "../../ui/button";
import { Form, FormRow } from "../../ui/form/form";
import { freeName } from "../../ui/free-name";
import { TextInput } from "../../ui/inputs";
import { Field, Section, Tabs } from "../../ui/layout";
import { itemsAt, withValue } from "../document/json-edit";
import { layerForm } from "./controls";
import { FRESH_LAYER, insertLayer, layerNames, renameLayer } from "./effect-edits";
import { LIFE_CURVES } from "./over-life";
import type { Subject } from "./subject";

const TABS = [
  { value: "emitter", label: "Emitter" },
  { value: "forces", label: "Forces" },
  { value: "look", label: "Look" },
  { value: "events", label: "Events" },
] as const;

/** The measures that each shape of emitter has. */
const SHAPE_FIELDS: Partial<Record<string, string[]>> = {
  line: ["length"],
  disc: ["radius", "thickness"],
  box: ["size"],
  sphere: ["radius", "thickness"],
  cone: ["radius", "height"],
  ring: ["radius", "thickness"],
  mesh: ["positions", "indices"],
};

/** The settings that only some billboards heed. */
const BILLBOARD_FIELDS: Partial<Record<string, string[]>> = {
  screen: ["facing", "pivot"],
  world: ["facing", "pivot", "axis"],
  axial: ["facing", "pivot", "axis"],
  stretched: ["stretch", "pivot"],
  flat: ["axis"],
};

const LOOK_BASICS = ["sprite", "size", "rotation", "spin", "mirror", "billboard"];
const LOOK_ELSEWHERE = ["facing", "pivot", "axis", "stretch", "color", ...Object.keys(LIFE_CURVES)];
const MAIN_FIELDS = { emission: ["rate", "bursts"], launch: ["speed", "spread", "direction"] };

/** What "Burst into a new layer" adds. */
const BURST: LayerInput = {
  name: "burst",
  life: { mean: 0.5, variance: 0.2 },
  launch: { speed: 0.8, spread: 180 },
  forces: { drag: 2 },
  look: { ...FRESH_LAYER.look, size: 0.05 },
};
const BURST_COUNT = 6;

/** Everything about the chosen layer but its curves. */
export function LayerSettings({ subject }: { subject: Subject }): JSX.Element {
  const { document, layerPath, stylePath, layerIndex } = subject;
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("emitter");
  const host = layerForm(subject);
  const names = layerNames(document.data, stylePath);
  const events = [...layerPath, "events"];
  const textAt = (path: string[], otherwise: string): string => {
    const value = document.get([...layerPath, ...path]);
    return typeof value === "string" ? value : otherwise;
  };
  const fields = (
    part: string[],
    choice: { only?: string[]; omit?: string[] } = {},
  ): JSX.Element => {
    const path = [...layerPath, ...part];
    return (
      <Form host={host} path={path} schema={schemaAt(host.root, document.data, path)} {...choice} />
    );
  };
  const mainAndMore = (title: string, part: keyof typeof MAIN_FIELDS): JSX.Element => (
    <Section title={title}>
      {fields([part], { only: MAIN_FIELDS[part] })}
      <Section title="More" open={false}>
        {fields([part], { omit: MAIN_FIELDS[part] })}
      </Section>
    </Section>
  );

  const rename = (typed: string): void => {
    if (typed.trim() === "") return;
    const name = freeName(typed.trim(), names.toSpliced(layerIndex, 1));
    document.apply({
      label: "Rename a layer",
      edit: (data) => renameLayer(data, stylePath, layerIndex, name),
    });
  };
  const addBurst = (): void => {
    const name = freeName(BURST.name, names);
    const event = { on: "death", layer: name, count: BURST_COUNT };
    const edit = (data: unknown): unknown =>
      insertLayer(
        withValue(data, events, [...itemsAt(data, events), event]),
        stylePath,
        { ...BURST, name },
        layerIndex + 1,
      );
    document.apply({ label: "Add a burst", edit });
  };

  return (
    <section class="fx-settings" aria-label="Layer">
      <Tabs label="Layer's settings" tabs={TABS} value={tab} onChange={setTab} />
      <div class="fx-scroll" role="tabpanel" aria-label={tab} key={[...layerPath, tab].join()}>
        {tab === "emitter" && (
          <div>
            <Field label="Layer">
              <TextInput
                whenDone
                label="Layer's name"
                value={names[layerIndex]}
                onChange={rename}
              />
            </Field>
            {fields([], { only: ["life"] })}
            <Section title="Where they are born">
              {fields(["emitter"], {
                only: [
                  "shape",
                  ...(SHAPE_FIELDS[textAt(["emitter", "shape"], "")] ?? []),
                  "offset",
                ],
              })}
            </Section>
            {mainAndMore("How many", "emission")}
            {mainAndMore("How they set off", "launch")}
          </div>
        )}
        {tab === "forces" && (
          <div>
            {fields([], { only: ["motion"] })}
            {fields(["forces"])}
            {fields([], { only: ["collision", "death"] })}
          </div>
        )}
        {tab === "look" && (
          <div>
            {fields(["look"], {
              only: [
                ...LOOK_BASICS,
                ...(BILLBOARD_FIELDS[textAt(["look", "billboard"], "screen")] ?? []),
              ],
            })}
            <Section title="Shading">
              {fields(["look"], { omit: [...LOOK_BASICS, ...LOOK_ELSEWHERE] })}
            </Section>
          </div>
        )}
        {tab === "events" && (
          <>
            <p class="ui-dim">
              As a particle is born, flies, hits something or dies, it can give birth in another
              layer, play another effect, or signal to the scene's rules.
            </p>
            <Button icon="sparkle" onClick={addBurst}>
              Burst into a new layer
            </Button>
            <FormRow
              required
              host={host}
              path={events}
              schema={schemaAt(host.root, document.data, events)}
            />
          </>
        )}
      </div>
    </section>
  );
}
