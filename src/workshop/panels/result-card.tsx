import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { statisticsOf } from "../../algorithms/color-map";
import type { Outcome } from "../../algorithms/library";
import { characterOf, reportOf } from "../../algorithms/report";
import { Button, IconButton } from "../../ui/button";
import { downloadFile } from "../../ui/download";
import { Note } from "../../ui/feedback";
import { Select, Switch } from "../../ui/inputs";
import { Field } from "../../ui/layout";
import { Menu } from "../../ui/menu";
import { cutSegment } from "../state/clicks";
import { keepOutcome } from "../state/methods";
import { duration, labelOf, methodLabelOf, short } from "../state/numbers";
import type { Results } from "../state/state";
import { Facts } from "./parts";
import type { PanelProps } from "./props";

type Props = PanelProps & { results: Results };

/** The last run's time and figures, and those of two methods side by side. */
export function ResultCard(props: Props): JSX.Element {
  const { bench, state, results } = props;
  const { outcomes, difference, subject } = results;
  const [first] = outcomes;
  const fields = Object.keys(first.fields ?? {});
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), [results]);
  const saveJson = (outcome: Outcome): void =>
    downloadFile(`${outcome.method}.json`, new Blob([JSON.stringify(reportOf(outcome, subject))]));
  const paintOn = (outcome: Outcome): void =>
    keepOutcome(bench, { ...outcome, character: characterOf(outcome, subject) });
  const commands = outcomes.flatMap((outcome) => [
    outcome.method,
    { label: "Download as JSON", onChoose: () => saveJson(outcome) },
    {
      label: "Keep as the mesh's colours",
      disabled: !outcome.values,
      onChoose: () => paintOn(outcome),
    },
  ]);
  return (
    <section ref={card} class="ws-result ui-stack" aria-label="Result">
      <div class="ws-result-head">
        <h2>Result</h2>
        <Menu compact label="Save the result" icon="download" items={commands} />
        <IconButton
          icon="close"
          label="Clear the result"
          onClick={() => bench.update({ results: undefined })}
        />
      </div>
      <FigureTable {...props} />
      {difference && <Facts facts={difference.figures} />}
      {difference?.values && (
        <Field label="Map the difference">
          <Switch
            label="Map the difference"
            value={state.showsDifference}
            onChange={(showsDifference) => bench.update({ showsDifference })}
          />
        </Field>
      )}
      {fields.length > 0 && (
        <Field label="Colour by">
          <Select
            label="Colour by"
            value={state.field ?? ""}
            choices={["", ...fields].map((value) => ({
              value,
              label: labelOf(value || (first.quantity ?? "Value")),
            }))}
            onChange={(field) => bench.update({ field: field || undefined })}
          />
        </Field>
      )}
      {outcomes.some(({ directions }) => directions) && (
        <Field label="Directions">
          <Switch
            label="Directions"
            value={state.showsDirections}
            onChange={(showsDirections) => bench.update({ showsDirections })}
          />
        </Field>
      )}
      {first.segments && outcomes.length === 1 && <SegmentActions {...props} />}
      {[...new Set(outcomes.flatMap(({ warnings }) => warnings))].map((warning) => (
        <Note key={warning} kind="warning">
          {warning}
        </Note>
      ))}
    </section>
  );
}

function FigureTable({ state, results: { outcomes } }: Props): JSX.Element {
  const columns = outcomes.map((outcome) => figuresOf(outcome, state.probe?.vertex));
  const rows = [...new Set(columns.flatMap(Object.keys))];
  return (
    <table class="ws-figures">
      <tbody>
        <tr>
          <th scope="row">Method</th>
          {outcomes.map(({ method }) => (
            <th key={method} scope="col">
              {outcomes.length > 1 ? methodLabelOf(method) : method}
            </th>
          ))}
        </tr>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {columns.map((column, index) => (
              <td key={index}>{column[row] ?? "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function figuresOf(outcome: Outcome, vertex: number | undefined): Partial<Record<string, string>> {
  const { values, segments, figures = {} } = outcome;
  const told: Record<string, string> = { Time: duration(outcome.milliseconds) };
  for (const [name, value] of Object.entries(figures)) {
    const words = typeof value === "boolean" ? ["no", "yes"][Number(value)] : String(value);
    told[labelOf(name)] = typeof value === "number" ? short(value) : words;
  }
  if (!values || segments) return told;
  const { min, max } = statisticsOf(values);
  const probed = vertex !== undefined && { [`At vertex ${vertex}`]: short(values[vertex]) };
  return { ...told, Minimum: short(min), Maximum: short(max), ...probed };
}

function SegmentActions({ bench, state: { probe }, results }: Props): JSX.Element {
  const [{ segments, segmentNames }] = results.outcomes;
  if (!probe || !segments) return <small>Click a segment to cut it out.</small>;
  const segment = segments[probe.face];
  return (
    <Field label={segmentNames?.[segment] ?? `Segment ${segment}`}>
      <Button onClick={() => void cutSegment(bench, "part")}>Keep only</Button>
      <Button onClick={() => void cutSegment(bench, "rest")}>Remove</Button>
    </Field>
  );
}
