/** Small pieces that several panels share. */
import type { JSX } from "preact";
import type { Vec3 } from "../../core/geometry";
import type { Skeleton } from "../../rig/skeleton";
import { Select, type OnChange } from "../../ui/inputs";
import { NumberInput } from "../../ui/number-input";

/** Names and their values. One with no value is left out. */
export function Facts({ facts }: { facts: Record<string, string | undefined> }): JSX.Element {
  return (
    <dl class="ws-facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface NumbersProps {
  label: string;
  /** A letter for each number. Default "XYZ". */
  letters?: string;
  values: readonly number[] | undefined;
  step?: number;
  onChange: OnChange<Vec3>;
  /** Called when a number is emptied. */
  onClear?: () => void;
}

const SHOWN_DECIMALS = 3;

/** A row of numbers, such as a point. */
export function Numbers({ label, letters = "XYZ", values, ...props }: NumbersProps): JSX.Element {
  const all = [...letters].map((_, index) => values?.[index] ?? 0);
  return (
    <div class="ws-numbers">
      {[...letters].map((letter, index) => (
        <NumberInput
          key={index}
          label={`${label} ${letter.trim() || index + 1}`}
          prefix={letter.trim()}
          step={props.step ?? 0.01}
          value={values && Number(all[index].toFixed(SHOWN_DECIMALS)) + 0}
          onChange={(value, ongoing) => props.onChange(all.with(index, value) as Vec3, ongoing)}
          onClear={props.onClear}
        />
      ))}
    </div>
  );
}

interface IndexProps {
  label: string;
  names: readonly string[];
  /** The indices to offer. Default: all. */
  among?: readonly number[];
  value: number | undefined;
  /** What to call having none. Without it, one must be chosen. */
  none?: string;
  disabled?: boolean;
  onChange: (index: number | undefined) => void;
}

/** One of some named things, by its index: names may repeat. */
export function IndexSelect({ names, among, value, none, ...props }: IndexProps): JSX.Element {
  const choices = (among ?? [...names.keys()]).map((index) => ({
    value: String(index),
    label: names[index],
  }));
  return (
    <Select
      label={props.label}
      disabled={props.disabled}
      value={value === undefined ? "" : String(value)}
      choices={none === undefined ? choices : [{ value: "", label: none }, ...choices]}
      onChange={(chosen) => props.onChange(chosen === "" ? undefined : Number(chosen))}
    />
  );
}

/** How far in to set each joint in a list. It steps in only where the tree forks. */
export function indentsOf({ parents }: Skeleton): number[] {
  const childCounts = new Int32Array(parents.length);
  for (const parent of parents) if (parent >= 0) childCounts[parent]++;
  const indents: number[] = [];
  for (const parent of parents) {
    indents.push(parent < 0 ? 0 : indents[parent] + (childCounts[parent] > 1 ? 1 : 0));
  }
  return indents;
}
