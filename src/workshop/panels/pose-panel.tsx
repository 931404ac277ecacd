import type { JSX } from "preact";
import { IK_METHODS } from "../../rig/ik/solve";
import type { Skeleton } from "../../rig/skeleton";
import { Button } from "../../ui/button";
import { Select } from "../../ui/inputs";
import { Field } from "../../ui/layout";
import { labelOf, short } from "../state/numbers";
import { chainOf, changePosing, keepPose } from "../state/posing";
import { JointValues } from "./joint-values";
import { LimitFields } from "./limit-fields";
import { Facts, IndexSelect } from "./parts";
import type { PanelProps } from "./props";

/** Posing by inverse kinematics, and by number. */
export function PosePanel(props: PanelProps): JSX.Element {
  const { bench, state } = props;
  const skeleton = bench.active?.character.skeleton;
  if (!skeleton) {
    return (
      <p class="ws-scroll ui-dim">
        Only a character with a skeleton can be posed. To give a mesh one, use Skin, then Bind.
      </p>
    );
  }
  return (
    <>
      <div class="ws-scroll ui-stack">
        <ChainFields {...props} skeleton={skeleton} />
        <LimitFields {...props} skeleton={skeleton} />
        {state.joint !== undefined && <JointValues {...props} joint={state.joint} />}
      </div>
      <footer class="ws-run ws-pair">
        <Button
          icon="reset"
          disabled={!state.pose}
          onClick={() => bench.seek(bench.playhead.current.seconds)}
        >
          Reset
        </Button>
        <Button kind="primary" disabled={!state.pose} onClick={() => keepPose(bench)}>
          Keep as a clip
        </Button>
      </footer>
    </>
  );
}

function ChainFields({ bench, state, skeleton }: PanelProps & { skeleton: Skeleton }): JSX.Element {
  const { joint, posing, pose } = state;
  const { names } = skeleton;
  const chain = chainOf(state);
  const result = pose && posing.result;
  return (
    <>
      <Field label="Joint">
        <IndexSelect
          label="Joint"
          names={names}
          value={joint}
          onChange={(next) => bench.update({ joint: next })}
        />
      </Field>
      <Field label="Chain's base" help="The first joint that turns when this one is dragged.">
        <IndexSelect
          label="Chain's base"
          names={names}
          among={joint === undefined ? [] : skeleton.lineOf(joint).slice(0, -1).reverse()}
          value={chain?.[0]}
          disabled={!chain || posing.method === "two-bone"}
          onChange={(base) => changePosing(bench, { base })}
        />
      </Field>
      <Field label="Solver">
        <Select
          label="Solver"
          value={posing.method}
          choices={IK_METHODS.map((value) => ({ value, label: labelOf(value) }))}
          onChange={(method) => changePosing(bench, { method })}
        />
      </Field>
      {result && (
        <Facts
          facts={{
            Target: labelOf(result.status),
            "Missed by": result.status === "reached" ? undefined : short(result.residual, 3),
          }}
        />
      )}
    </>
  );
}
