/** What a click in the view means. */
import type { Vec3 } from "../../core/geometry";
import { fileVertex } from "../../mesh/triangle-mesh";
import { INFLUENCES } from "../../rig/skin";
import type { Bench } from "./bench";
import { chooseMethod, clickable, parametersOf, runMethods, setParameter } from "./methods";
import { changePosing } from "./posing";
import { shownResults } from "./state";

export interface SurfaceHit {
  face: number;
  /** The face's corner that is nearest. */
  vertex: number;
  point: Vec3;
}

const KEPT_DIGITS = 4;

export function clickSurface(bench: Bench, { face, point, ...hit }: SurfaceHit): void {
  const { picking, tab, method, showsWeights } = bench.current;
  const { mesh, weights: table } = bench.active?.character ?? {};
  const vertex = mesh ? fileVertex(mesh, hit.vertex) : hit.vertex;
  const type = tab === "methods" && picking && parametersOf(bench.current)[picking]?.type;
  bench.update({ probe: type === "vertex" ? undefined : { vertex, face } });
  if (picking && type === "vector") {
    setParameter(
      bench,
      picking,
      point.map((part) => Number(part.toPrecision(KEPT_DIGITS))),
    );
    bench.update({ picking: undefined });
  } else if (picking && type === "vertex") {
    setParameter(bench, picking, vertex);
    const names = clickable(method, "vertex");
    bench.update({ picking: names.at(names.indexOf(picking) + 1) ?? picking });
    void runMethods(bench);
  } else if (table && (showsWeights || tab === "pose" || clickable(method, "joint").length > 0)) {
    const weights = table.weights.subarray(vertex * INFLUENCES, (vertex + 1) * INFLUENCES);
    chooseJoint(bench, table.joints[vertex * INFLUENCES + weights.indexOf(Math.max(...weights))]);
  }
}

/** Chooses a joint, for the method too if it wants one. */
export function chooseJoint(bench: Bench, joint: number | undefined): void {
  const { tab, method, picking } = bench.current;
  bench.update({ joint });
  const names = tab === "methods" && joint !== undefined ? clickable(method, "joint") : [];
  const name = names.find((each) => each === picking) ?? names.at(0);
  if (name !== undefined) setParameter(bench, name, joint);
}

export function chooseBase(bench: Bench, base: number): void {
  changePosing(bench, { base });
  bench.update({ tab: "pose" });
}

/** Cuts out the segment that was clicked, which is found again by the settings that found it. */
export async function cutSegment(bench: Bench, keep: "part" | "rest"): Promise<void> {
  const { probe, methods } = bench.current;
  const results = shownResults(bench.current);
  const cut = methods.find(({ name }) => name === "cut.segment");
  const [{ segments, method = "" } = {}] = results?.outcomes ?? [];
  if (!probe || !segments || !cut) return;
  const by = method.split(".")[1];
  chooseMethod(bench, cut);
  bench.update({ given: { ...results?.given, segment: segments[probe.face], by, keep } });
  await runMethods(bench);
}
