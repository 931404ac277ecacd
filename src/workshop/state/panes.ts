/** From the state to what each part of the view shows. */
import type { Character, WeightTable } from "../../algorithms/character";
import { sampleByArea, scaleFor, type ColorScale } from "../../algorithms/color-map";
import type { Outcome } from "../../algorithms/library";
import { INFLUENCES } from "../../rig/skin";
import { newClipOf } from "./methods";
import { activeItem, shownResults, type Results, type State } from "./state";

/** What a mesh is coloured by, in place of its own colours. */
export type Paint =
  | { kind: "values"; title: string; values: Float64Array; scale: ColorScale; contours?: boolean }
  | { kind: "segments"; segments: Int32Array; names?: string[] }
  | { kind: "joints" };

export interface Pane {
  character: Character;
  /** Set where methods are being compared. */
  title?: string;
  outcome?: Outcome;
  /** A clip of its own to show, in place of the timeline's. */
  clip?: number;
  paint?: Paint;
  paths?: Float64Array[];
  directions?: Float64Array[];
}

/** All that `panesOf` depends on. */
export function paneInputs(state: State): unknown[] {
  const { results, field, showsWeights, showsDirections, showsDifference, joint } = state;
  const flags = [showsWeights, showsDirections, showsDifference];
  return [activeItem(state)?.character, results, field, showsWeights && joint, ...flags];
}

export function panesOf(state: State): Pane[] {
  const character = activeItem(state)?.character;
  if (!character) return [];
  const results = shownResults(state);
  const panes = results ? resultPanes(results, state) : [{ character }];
  if (!state.showsWeights) return panes;
  return panes.map((pane) => ({ ...pane, paint: weightPaint(pane.character, state.joint) }));
}

function resultPanes({ subject, outcomes, difference }: Results, state: State): Pane[] {
  const { field, showsDirections, showsDifference } = state;
  const valuesOf = (outcome: Outcome): Float64Array | undefined =>
    outcome.character ? undefined : (outcome.fields?.[field ?? ""] ?? outcome.values);
  const titleOf = (outcome: Outcome): string =>
    field !== undefined && outcome.fields?.[field] ? field : (outcome.quantity ?? "Value");

  const onSurface = (values: Float64Array): Float64Array =>
    subject.mesh ? sampleByArea(values, subject.mesh) : values;

  const panes = outcomes.map((outcome): Pane => {
    const { character, segments, segmentNames: names, paths, directions = {} } = outcome;
    const heading = outcomes.length > 1 && { title: outcome.method, outcome };
    if (character)
      return { ...heading, character, clip: newClipOf(character, subject, outcome.method) };
    const [values, title] = [valuesOf(outcome), titleOf(outcome)];
    // Values of one kind share a scale, so that equal colours are equal values.
    const alike = outcomes.filter((each) => titleOf(each) === title);
    const scale = scaleFor(...alike.flatMap((each) => valuesOf(each) ?? []).map(onSurface));
    const ofValues: Paint | undefined = values && {
      kind: "values",
      title,
      values,
      scale,
      contours: /distance/i.test(title),
    };
    return {
      ...heading,
      character: subject,
      paint: segments ? { kind: "segments", segments, names } : ofValues,
      paths,
      directions: showsDirections ? Object.values(directions) : [],
    };
  });
  const values = showsDifference ? difference?.values : undefined;
  if (!values) return panes;
  const paint: Paint = { kind: "values", title: "Difference", values, scale: scaleFor(values) };
  return [
    ...panes,
    { character: panes[0].character, clip: panes[0].clip, title: "Difference", paint },
  ];
}

function weightPaint({ weights, skeleton }: Character, joint?: number): Paint | undefined {
  if (!weights || !skeleton) return undefined;
  if (joint === undefined || joint >= skeleton.jointCount) return { kind: "joints" };
  const title = `Weight of ${skeleton.names[joint]}`;
  const scale: ColorScale = { ramp: "rising", low: 0, high: 1 };
  return { kind: "values", title, values: weightsOf(weights, joint), scale };
}

function weightsOf({ joints, weights }: WeightTable, joint: number): Float64Array {
  const values = new Float64Array(joints.length / INFLUENCES);
  joints.forEach((each, place) => {
    if (each === joint) values[Math.floor(place / INFLUENCES)] += weights[place];
  });
  return values;
}
