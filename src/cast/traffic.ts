import { addScaled, levelDistance, type Vector } from "../core/vector";
import type { Crowd, Obstacle } from "../navigation/crowd";
import { VISITOR_ID } from "../scene-file/sections/characters";
import type { Hazards } from "./behaviour/behaviour";
import type { Pass } from "./behaviour/lead";
import type { Body } from "./body";
import type { Character } from "./character";

/** Metres that characters keep from the middle of the visitor. */
const VISITOR_RADIUS = 0.45;
const FORESIGHT_SECONDS = 0.3;
/** A hazard that is more than this many metres above or below the feet is on another storey. */
const HAZARD_HEIGHT = { above: 1.7, below: 0.8 };

/** Who and what is in the way: it keeps those who walk clear of each other, the visitor and fire. */
export class Traffic implements Hazards {
  private hazards: ReadonlyMap<string, Obstacle> = new Map();
  /** Where the visitor is about to be. */
  private visitor: Obstacle | undefined;

  /** @param crowd Undefined where nobody walks a navmesh. */
  constructor(readonly crowd: Crowd | undefined) {}

  /** Replaces all that characters keep away from, by id. */
  setHazards(hazards: ReadonlyMap<string, Obstacle>): void {
    for (const id of this.hazards.keys()) {
      if (!hazards.has(id)) this.crowd?.removeObstacle(`hazard ${id}`);
    }
    for (const [id, hazard] of hazards) this.crowd?.setObstacle(`hazard ${id}`, hazard);
    this.crowd?.routeRound(hazards);
    this.hazards = hazards;
  }

  hazardNear(feet: Vector, margin: number): Obstacle | undefined {
    const isNear = ({ position, radius }: Obstacle): boolean => {
      const rise = position[1] - feet[1];
      const isLevel = rise < HAZARD_HEIGHT.above && -rise < HAZARD_HEIGHT.below;
      return isLevel && levelDistance(position, feet) < radius + margin;
    };
    for (const hazard of this.hazards.values()) if (isNear(hazard)) return hazard;
    return this.visitor && isNear(this.visitor) ? this.visitor : undefined;
  }

  /** Says where those stand who are not on the navmesh, so that the others walk round them. */
  noteBystanders(characters: Iterable<Character>): void {
    for (const { id, mover, figure } of characters) {
      if (mover.isInCrowd) continue;
      this.crowd?.setObstacle(`character ${id}`, { ...mover.body, radius: figure.radius });
    }
  }

  /** Lets a bystander steer among the others for a while. Undefined where that cannot be. */
  admit({ id, mover, figure }: Character): Pass | undefined {
    const { crowd } = this;
    if (!crowd || mover.isInCrowd) return undefined;
    crowd.removeObstacle(`character ${id}`);
    const agent = crowd.add(mover.body.position, { radius: figure.radius, speed: mover.speed });
    return agent && { agent, giveBack: () => crowd.remove(agent) };
  }

  /** One fixed step. */
  step({ position, velocity }: Body): void {
    const ahead = addScaled(position, [velocity[0], 0, velocity[2]], FORESIGHT_SECONDS);
    this.visitor = { position: ahead, velocity, radius: VISITOR_RADIUS };
    this.crowd?.setObstacle(VISITOR_ID, { position, velocity, radius: VISITOR_RADIUS });
    this.crowd?.step();
  }

  dispose(): void {
    this.crowd?.dispose();
  }
}
