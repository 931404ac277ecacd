import type { Character } from "../../algorithms/character";
import type { Outcome } from "../../algorithms/library";
import type { GivenSettings } from "../../algorithms/settings";
import type { Problem } from "../../core/error";
import type { JointLimit } from "../../rig/ik/limits";
import type { IkMethod, IkResult } from "../../rig/ik/solve";
import type { Pose } from "../../rig/pose";
import type { Declaration, UserModule } from "../worker/protocol";

export const STYLES = ["points", "wireframe", "shaded", "textured"] as const;
export type Style = (typeof STYLES)[number];

/** A character that is open. */
export interface Item {
  id: number;
  /** Its file's name. */
  name: string;
  character: Character;
  /** What reading it guessed or left out. */
  notes: readonly Problem[];
  /** Whether it has changed since it was opened or exported. */
  isEdited: boolean;
}

/** What undoing brings back. */
export interface Work {
  items: readonly Item[];
  activeId: number | undefined;
  /** The clip on the timeline. Undefined: at rest. */
  clip: number | undefined;
  /** A pose made by hand, which is shown in place of the clip's. */
  pose: Pose | undefined;
}

export interface Step {
  /** Completes "Undo ...". */
  label: string;
  work: Work;
}

/** How two outcomes differ. */
export interface Difference {
  /** For each vertex, where they can be compared so. */
  values?: Float64Array;
  figures: Record<string, string>;
}

/** What the last run gave. It is shown for as long as its subject is the active character. */
export interface Results {
  subject: Character;
  /** One, or two that are being compared. */
  outcomes: Outcome[];
  /** What they were run with. */
  given?: GivenSettings;
  difference?: Difference;
}

export interface Posing {
  method: IkMethod;
  /** The first joint of the chain. Undefined: two above the one that is dragged. */
  base?: number;
  limits: ReadonlyMap<number, JointLimit>;
  /** The joint whose limit is being edited. */
  limited?: number;
  result?: IkResult;
}

export interface State extends Work {
  past: readonly Step[];
  future: readonly Step[];

  style: Style;
  showsSkeleton: boolean;
  showsWeights: boolean;
  tab: "methods" | "pose";
  joint?: number;
  posing: Posing;

  modules: UserModule[];
  methods: readonly Declaration[];
  method?: Declaration;
  /** The method that it is compared with. */
  rival?: Declaration;
  /** What the user has set, by parameter name. Methods of one problem share it. */
  given: GivenSettings;
  /** The ids of the items chosen for a method's inputs after the first. */
  otherIds: readonly number[];
  /** The parameter that a click in the view sets. */
  picking?: string;

  results?: Results;
  /** Which of the results' `fields` is painted. Undefined: their values. */
  field?: string;
  showsDirections: boolean;
  showsDifference: boolean;
  /** The vertex, and the face, that were last clicked. */
  probe?: { vertex: number; face: number };

  job?: { label: string; fraction?: number };
  notice?: { kind: "error" | "warning" | "check"; problems: readonly Problem[] };
}

export function initialState(): State {
  return {
    ...{ items: [], activeId: undefined, clip: undefined, pose: undefined, past: [], future: [] },
    ...{ style: "textured", showsSkeleton: false, showsWeights: false, tab: "methods" },
    posing: { method: "damped-least-squares", limits: new Map() },
    ...{ modules: [], methods: [], given: {}, otherIds: [] },
    ...{ showsDirections: true, showsDifference: false },
  };
}

export function activeItem({ items, activeId }: Work): Item | undefined {
  return items.find(({ id }) => id === activeId);
}

export function shownResults(state: State): Results | undefined {
  const { results } = state;
  return results?.subject === activeItem(state)?.character ? results : undefined;
}
