import type { JSX } from "preact";
import type { Character } from "../../algorithms/character";
import type { Parameter } from "../../algorithms/method";
import type { Vec3 } from "../../core/geometry";
import { vertexCount } from "../../mesh/triangle-mesh";
import { IconButton } from "../../ui/button";
import { Segmented, Select, Switch, TextInput } from "../../ui/inputs";
import { Field } from "../../ui/layout";
import { NumberInput } from "../../ui/number-input";
import { isDirection } from "../state/marks";
import { inputsOf, setParameter } from "../state/methods";
import { labelOf } from "../state/numbers";
import { IndexSelect, Numbers } from "./parts";
import type { PanelProps } from "./props";

type Props = PanelProps & { name: string; parameter: Parameter };

/** Choices with more letters than this, all told, do not fit side by side. */
const MOST_SEGMENTED_LETTERS = 17;

/** The control that a parameter's declaration calls for. */
export function ParameterField(props: Props): JSX.Element {
  const { bench, state, name, parameter } = props;
  const { type, about } = parameter;
  const isOnShow = !("input" in parameter && parameter.input);
  const canPick = isOnShow && (type === "vertex" || (type === "vector" && !isDirection(name)));
  const reset = state.given[name] !== undefined && (
    <IconButton
      class="ui-reset"
      icon="reset"
      label={`Reset ${name}`}
      onClick={() => setParameter(bench, name, undefined)}
    />
  );
  return (
    <Field label={labelOf(name)} help={about} wide={type === "vector"} name={name} actions={reset}>
      <Control {...props} />
      {canPick && (
        <IconButton
          icon="target"
          label={`Click the ${name} in the view`}
          pressed={state.picking === name}
          onClick={() => bench.update({ picking: state.picking === name ? undefined : name })}
        />
      )}
    </Field>
  );
}

function Control({ bench, state, name, parameter }: Props): JSX.Element {
  const value = state.given[name] ?? parameter.default;
  const input = ("input" in parameter ? parameter.input : undefined) ?? 0;
  const character = inputsOf(state).at(input)?.character;
  const onChange = (next: unknown): void => setParameter(bench, name, next);
  const shared = { label: labelOf(name), onChange };
  const onClear = (): void => onChange(undefined);
  const placeholder = parameter.optional ? "auto" : undefined;

  switch (parameter.type) {
    case "boolean":
      return <Switch {...shared} value={value as boolean} />;
    case "text":
      return <TextInput {...shared} value={value as string} />;
    case "vector":
      return <Numbers {...shared} values={value as Vec3} onClear={onClear} />;
    case "choice": {
      const choices = parameter.choices.map((each) => ({ value: each, label: labelOf(each) }));
      const Kind = parameter.choices.join("").length > MOST_SEGMENTED_LETTERS ? Select : Segmented;
      return <Kind {...shared} choices={choices} value={value as string} />;
    }
    case "joint":
    case "clip": {
      const names = namesIn(character, parameter.type);
      const index =
        typeof value === "string" ? names.indexOf(value) : (value as number | undefined);
      const none = parameter.optional ? "Auto" : undefined;
      return <IndexSelect {...shared} names={names} value={index} none={none} />;
    }
    case "vertex": {
      const max = character?.mesh && vertexCount(character.mesh) - 1;
      const range = { min: 0, max, step: 1, placeholder: parameter.optional ? "none" : undefined };
      return <NumberInput {...shared} {...range} value={value as number} onClear={onClear} />;
    }
    default: {
      const { min, max } = parameter;
      const step = parameter.type === "integer" || (max ?? 0) - (min ?? 0) > 100 ? 1 : 0.01;
      const range = { min, max, step, placeholder };
      return <NumberInput {...shared} {...range} value={value as number} onClear={onClear} />;
    }
  }
}

function namesIn(character: Character | undefined, type: "joint" | "clip"): readonly string[] {
  return (
    (type === "joint" ? character?.skeleton?.names : character?.clips.map(({ name }) => name)) ?? []
  );
}
