import type { JSX } from "preact";
import { RADIANS_PER_DEGREE } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { perpendicular, unit } from "../../core/vector";
import { boneAxisOf } from "../../rig/humanoid/human-limits";
import type { JointLimit } from "../../rig/ik/limits";
import { PosedSkeleton } from "../../rig/posed-skeleton";
import { degrees } from "../../rig/rotation";
import type { Skeleton } from "../../rig/skeleton";
import { Button } from "../../ui/button";
import { Segmented } from "../../ui/inputs";
import { Field, Section } from "../../ui/layout";
import { NumberInput } from "../../ui/number-input";
import { chainOf, changePosing, setLimit, setHumanLimits } from "../state/posing";
import { IndexSelect, Numbers } from "./parts";
import type { PanelProps } from "./props";

type Kind = JointLimit["kind"] | "free";

const KINDS: { value: Kind; label: string }[] = [
  { value: "free", label: "Free" },
  { value: "hinge", label: "Hinge" },
  { value: "swing-twist", label: "Cone" },
];
/** The degrees that a new limit allows each way. */
const FIRST_RANGE = 45;
const HALF_TURN = 180;

/** How far joints may turn while another is dragged. */
export function LimitFields({
  bench,
  state,
  skeleton,
}: PanelProps & { skeleton: Skeleton }): JSX.Element {
  const { limits, limited } = state.posing;
  const turning = chainOf(state)?.slice(0, -1).reverse() ?? [];
  const joint = turning.find((each) => each === limited) ?? turning.at(0);
  const limit = joint === undefined ? undefined : limits.get(joint);
  return (
    <Section title="Limits" note={limits.size > 0 ? String(limits.size) : undefined}>
      <Field label="All joints">
        <Button onClick={() => setHumanLimits(bench)}>Human</Button>
        <Button
          disabled={limits.size === 0}
          onClick={() => changePosing(bench, { limits: new Map() })}
        >
          Free
        </Button>
      </Field>
      {joint !== undefined && (
        <>
          <Field label="In the chain">
            <IndexSelect
              label="Limited joint"
              names={skeleton.names}
              among={turning}
              value={joint}
              onChange={(next) => changePosing(bench, { limited: next })}
            />
          </Field>
          <Field label="Turns as">
            <Segmented
              label="Turns as"
              choices={KINDS}
              value={limit?.kind ?? "free"}
              onChange={(kind) => setLimit(bench, joint, newLimit(kind, skeleton, joint))}
            />
          </Field>
          {limit && <RangeFields limit={limit} onChange={(next) => setLimit(bench, joint, next)} />}
        </>
      )}
    </Section>
  );
}

function RangeFields({
  limit,
  onChange,
}: {
  limit: JointLimit;
  onChange: (limit: JointLimit) => void;
}): JSX.Element {
  const angle = (
    label: string,
    radians: number,
    change: (radians: number) => void,
  ): JSX.Element => (
    <NumberInput
      label={label}
      unit="°"
      step={1}
      value={Math.round(radians / RADIANS_PER_DEGREE) + 0}
      onChange={(value) => change(degrees(clamp(value, -HALF_TURN, HALF_TURN)))}
    />
  );
  return (
    <>
      <Field label={limit.kind === "hinge" ? "Range" : "Twist"}>
        {angle("From", limit.min, (min) => onChange({ ...limit, min: Math.min(min, limit.max) }))}
        {angle("To", limit.max, (max) => onChange({ ...limit, max: Math.max(max, limit.min) }))}
      </Field>
      {limit.kind === "swing-twist" && (
        <Field label="Swing">
          {angle("Swing", limit.swing, (swing) => onChange({ ...limit, swing: Math.abs(swing) }))}
        </Field>
      )}
      <Field wide label="Axis, in the joint's space">
        <Numbers
          label="Axis"
          values={limit.axis}
          onChange={(axis) => onChange({ ...limit, axis: unit(axis, limit.axis) })}
        />
      </Field>
    </>
  );
}

function newLimit(kind: Kind, skeleton: Skeleton, joint: number): JointLimit | undefined {
  const [bone, max] = [boneAxisOf(new PosedSkeleton(skeleton), joint), degrees(FIRST_RANGE)];
  if (kind === "hinge") return { kind, axis: perpendicular(bone), min: -max, max };
  return kind === "free" ? undefined : { kind, axis: bone, swing: max, min: -max, max };
}
