import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { readJoint, type JointForm, type JointForms } from "../../algorithms/frames";
import type { Quat } from "../../core/geometry";
import { EULER_ORDERS, type EulerOrder } from "../../rig/euler";
import { Segmented, Select } from "../../ui/inputs";
import { Field, Section } from "../../ui/layout";
import { useChanges } from "../../ui/use-changes";
import { labelOf } from "../state/numbers";
import { setJoint } from "../state/posing";
import { Numbers } from "./parts";
import type { PanelProps } from "./props";

const FORMS = (["euler", "quaternion", "matrix"] as const).map((value) => ({
  value,
  label: labelOf(value),
}));
const ORDERS = EULER_ORDERS.map((value) => ({ value, label: value }));
const MATRIX_ROWS = [0, 1, 2];
const MATRIX_COLUMNS = [0, 4, 8, 12];

/** The chosen joint relative to its parent, to read as a clip plays, or to edit. */
export function JointValues({ bench, joint }: PanelProps & { joint: number }): JSX.Element | null {
  useChanges(bench.playhead);
  const [form, setForm] = useState<JointForm>("euler");
  const [order, setOrder] = useState<EulerOrder>("ZXY");
  const isDragging = useRef(false);
  const { pose } = bench;
  if (!pose) return null;
  const value = readJoint(pose, joint, form, order);
  const change = (next: JointForms[JointForm], ongoing: boolean): void => {
    setJoint(bench, next, isDragging.current);
    isDragging.current = ongoing;
  };
  const withRow = (matrix: number[], row: number, numbers: number[]): number[] =>
    matrix.map((old, index) => (index % 4 === row ? numbers[Math.floor(index / 4)] : old));

  return (
    <Section title="Transform">
      <Segmented label="Form" choices={FORMS} value={form} onChange={setForm} />
      {Array.isArray(value) ? (
        MATRIX_ROWS.map((row) => (
          <Numbers
            key={row}
            label={`Row ${row + 1}`}
            letters="    "
            values={MATRIX_COLUMNS.map((column) => value[column + row])}
            onChange={(numbers, ongoing) => change(withRow(value, row, numbers), ongoing)}
          />
        ))
      ) : (
        <>
          <Field wide label={"angles" in value ? "Rotation, in degrees" : "Rotation"}>
            {"angles" in value ? (
              <Numbers
                label="Rotation"
                letters={order}
                step={1}
                values={value.angles}
                onChange={(angles, ongoing) => change({ ...value, angles }, ongoing)}
              />
            ) : (
              <Numbers
                label="Rotation"
                letters="XYZW"
                values={value.rotation}
                onChange={(parts: number[], ongoing) =>
                  change({ ...value, rotation: parts as Quat }, ongoing)
                }
              />
            )}
          </Field>
          {(["translation", "scale"] as const).map((part) => (
            <Field key={part} wide label={labelOf(part)}>
              <Numbers
                label={labelOf(part)}
                values={value[part]}
                onChange={(numbers, ongoing) => change({ ...value, [part]: numbers }, ongoing)}
              />
            </Field>
          ))}
          {form === "euler" && (
            <Field label="Order">
              <Select label="Order" choices={ORDERS} value={order} onChange={setOrder} />
            </Field>
          )}
        </>
      )}
    </Section>
  );
}
