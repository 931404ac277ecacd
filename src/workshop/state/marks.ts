/** The chosen method's parameters, as they are shown in the view. */
import type { Vec3 } from "../../core/geometry";
import { dot, unit } from "../../core/vector";
import { clickable } from "./methods";
import { labelOf } from "./numbers";
import { shownResults, type State } from "./state";

interface Mark {
  label: string;
  /** A vertex or a point. */
  at: number | Vec3;
}

/** A vector of one of these names is a direction, and any other is a point. */
export function isDirection(name: string): boolean {
  return /normal|direction|axis|offset|turn|rotation|shift/i.test(name);
}

export function marksOf(state: State): Mark[] {
  const { method, tab, probe } = state;
  if (tab !== "methods") return [];
  const points = clickable(method, "vector").filter((name) => !isDirection(name));
  const marks = [...clickable(method, "vertex"), ...points].flatMap((name) => {
    const at = valueOf(state, name) as Mark["at"] | undefined;
    return at === undefined ? [] : [{ label: labelOf(name), at }];
  });
  const isProbed = probe && shownResults(state)?.outcomes.some(({ values }) => values);
  return isProbed ? [...marks, { label: `Vertex ${probe.vertex}`, at: probe.vertex }] : marks;
}

/** The normal and offset of the plane, where a method has vectors called "point" and "normal". */
export function planeOf(state: State): number[] | undefined {
  const vectors = state.tab === "methods" ? clickable(state.method, "vector") : [];
  const [point, normal] = ["point", "normal"].map((name) =>
    vectors.includes(name) ? (valueOf(state, name) as Vec3 | undefined) : undefined,
  );
  return point && normal && [...unit(normal), dot(unit(normal), point)];
}

function valueOf({ given, method }: State, name: string): unknown {
  return given[name] ?? method?.parameters[name].default;
}
