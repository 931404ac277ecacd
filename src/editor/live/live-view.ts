import type { Problem } from "../../core/error";
import { unitFindings, type UnitFinding } from "../../project/units";
import { Follower } from "../../walkthrough/follow/follower";
import { Probe } from "../../walkthrough/follow/probe";
import { WalkableArea } from "../../walkthrough/follow/walkable-area";
import type { Visit } from "../../walkthrough/visit";

/** A built scene, with the editor's ways of reading it. */
export interface LiveView {
  visit: Visit;
  follower: Follower;
  probe: Probe;
  walkable: WalkableArea;
  /** What looks wrong about the model's units. */
  findings: UnitFinding[];
}

/**
 * @param reported What building the visit found.
 * @param told What the editor says already, and need not hear from the visit too.
 */
export function liveViewOf(
  visit: Visit,
  reported: readonly Problem[],
  told: readonly Problem[],
): LiveView {
  const { project, environment } = visit.parts;
  const shape = { bounds: environment.shadowBounds, soup: environment.triangles };
  const findings = unitFindings(project.scene.environment, shape);
  const known = new Set(
    [...findings.map(({ warning }) => warning), ...told].map(({ message }) => message),
  );
  const follower = new Follower(
    visit,
    reported.filter(({ message }) => !known.has(message)),
  );
  return {
    visit,
    follower,
    probe: new Probe(follower),
    walkable: new WalkableArea(visit),
    findings,
  };
}
