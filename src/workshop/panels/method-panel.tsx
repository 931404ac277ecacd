import type { JSX } from "preact";
import { problemOf } from "../../algorithms/method";
import { Button } from "../../ui/button";
import { pickFiles } from "../../ui/files";
import { Select, type Choice } from "../../ui/inputs";
import { Field } from "../../ui/layout";
import { classes } from "../../ui/theme";
import { addModules, chooseMethod, inputsOf, MODULE_EXTENSIONS } from "../state/methods";
import { obstacleOf, parametersOf, rivalsOf, runMethods } from "../state/methods";
import { adjustLastRun, canAdjust } from "../state/methods";
import { labelOf, methodLabelOf } from "../state/numbers";
import { shownResults } from "../state/state";
import type { Declaration } from "../worker/protocol";
import { ParameterField } from "./parameter-field";
import type { PanelProps } from "./props";
import { ResultCard } from "./result-card";

/** The library: a problem, one of its methods, and the form that the method declares. */
export function MethodPanel(props: PanelProps): JSX.Element {
  const { bench, state } = props;
  const { methods, method } = state;
  const problems = [...new Set(methods.map(({ name }) => problemOf(name)))];
  const methodsOf = (problem: string): Declaration[] =>
    methods.filter(({ name }) => problemOf(name) === problem);
  const chosen = problemOf(method?.name ?? "");
  const results = shownResults(state);
  const addOwn = async (): Promise<void> => {
    const accept = MODULE_EXTENSIONS.map((each) => `.${each}`).join();
    await addModules(bench, await pickFiles({ accept, multiple: true }));
  };
  return (
    <>
      <div class="ws-scroll ui-stack">
        <div class="ws-problems" role="group" aria-label="Problem">
          {problems.map((problem) => (
            <Button
              key={problem}
              pressed={problem === chosen}
              onClick={() => chooseMethod(bench, methodsOf(problem)[0])}
            >
              {labelOf(problem)}
            </Button>
          ))}
          <Button
            kind="quiet"
            icon="add"
            title="Add your own methods from a JavaScript module"
            onClick={() => void addOwn()}
          >
            Yours
          </Button>
        </div>
        {method && <MethodForm {...props} method={method} siblings={methodsOf(chosen)} />}
        {results && <ResultCard {...props} results={results} />}
      </div>
      <RunButtons {...props} />
    </>
  );
}

function RunButtons({ bench, state }: PanelProps): JSX.Element {
  const obstacle = obstacleOf(state);
  const isAdjustable = canAdjust(state);
  const label = state.rival ? "Run both" : "Run";
  return (
    <footer class={classes("ws-run", isAdjustable && "ws-pair")}>
      {obstacle && !isAdjustable && <small role="status">{obstacle}</small>}
      <Button
        kind={isAdjustable ? "plain" : "primary"}
        icon="play"
        shortcut="Ctrl+Enter"
        disabled={!state.method || obstacle !== undefined}
        onClick={() => void runMethods(bench)}
      >
        {label}
      </Button>
      {isAdjustable && (
        <Button
          kind="primary"
          icon="rotate"
          title="Undo the last run, and run it with these settings"
          onClick={() => void adjustLastRun(bench)}
        >
          Adjust the last run
        </Button>
      )}
    </footer>
  );
}

function MethodForm(
  props: PanelProps & { method: Declaration; siblings: Declaration[] },
): JSX.Element {
  const { bench, state, method, siblings } = props;
  const rivals = rivalsOf(state, method);
  const choiceOf = ({ name }: Declaration): Choice => ({ value: name, label: methodLabelOf(name) });
  const named = (wanted: string): Declaration | undefined =>
    siblings.find(({ name }) => name === wanted);
  return (
    <>
      <Field label="Method">
        <Select
          label="Method"
          value={method.name}
          choices={siblings.map(choiceOf)}
          onChange={(name) => chooseMethod(bench, named(name) ?? method)}
        />
      </Field>
      {rivals.length > 0 && (
        <Field label="Compare with">
          <Select
            label="Compare with"
            value={state.rival?.name ?? ""}
            choices={[{ value: "", label: "Nothing" }, ...rivals.map(choiceOf)]}
            onChange={(name) => bench.update({ rival: named(name) })}
          />
        </Field>
      )}
      <p class="ws-about">{method.about}</p>
      {method.inputs.length > 1 && <InputFields {...props} />}
      {Object.entries(parametersOf(state)).map(([name, parameter]) => (
        <ParameterField key={name} bench={bench} state={state} name={name} parameter={parameter} />
      ))}
    </>
  );
}

/** Which open file is which of the method's inputs. The first is the one on show. */
function InputFields({ bench, state, method }: PanelProps & { method: Declaration }): JSX.Element {
  const inputs = inputsOf(state);
  const choices = state.items.map(({ id, name }) => ({ value: String(id), label: name }));
  const choose = (index: number, id: number): void => {
    if (index === 0) return bench.activate(id);
    const otherIds = inputs.slice(1).map((item) => item?.id ?? id);
    bench.update({ otherIds: otherIds.with(index - 1, id) });
  };
  return (
    <>
      {method.inputs.map(({ name }, index) => (
        <Field key={index} label={labelOf(name)}>
          <Select
            label={labelOf(name)}
            value={inputs[index] && String(inputs[index].id)}
            choices={choices}
            onChange={(id) => choose(index, Number(id))}
          />
        </Field>
      ))}
    </>
  );
}
