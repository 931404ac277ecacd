import { directionToHeading, type Vec3 } from "../core/geometry";
import { scale } from "../core/vector";
import { type Cameras, FIRST_PERSON } from "./cameras";
import { type Intent, isSteering } from "./intent";
import type { Journey } from "./journey";
import { directionOf } from "./steering";
import { RUN_SPEED, WALK_SPEED, type WalkCommand, type Walker } from "./walker";

/** Decides where the walker goes: as the visitor steers, else on their journey, else with an escort. */
export class Pilot {
  /** A velocity to walk with, asked each step in which the visitor neither steers nor has a goal. */
  escort?: () => Vec3 | undefined;

  private journey?: Journey;
  /** The view turns with a journey until the visitor looks around for themselves. */
  private viewFollowsJourney = false;
  /** Where "forward" led when the keys went down under a scene camera. */
  private heldHeading?: number;

  constructor(
    private readonly walker: Walker,
    private readonly cameras: Cameras,
  ) {}

  get goal(): Vec3 | undefined {
    return this.journey?.goal;
  }

  setOff(journey: Journey): void {
    this.journey = journey;
    this.viewFollowsJourney = true;
  }

  /** The visitor has turned the view themselves. */
  leaveView(): void {
    this.viewFollowsJourney = false;
  }

  halt(): void {
    this.journey = this.heldHeading = undefined;
  }

  /** @param holdsView Keeps a journey from turning the view, as while something is dragged. */
  command(intent: Intent, holdsView: boolean): WalkCommand {
    const { cameras } = this;
    const steered = this.velocityOf(intent);
    if (isSteering(intent)) this.journey = undefined;
    const led = isSteering(intent)
      ? undefined
      : (this.followJourney(intent.run, holdsView) ?? this.escort?.());
    const heading = cameras.id === FIRST_PERSON ? cameras.heading : undefined;
    return { velocity: led ?? steered, jump: intent.jump, heading };
  }

  /** The velocity that the journey asks for, if one is under way. */
  private followJourney(run: boolean, holdsView: boolean): Vec3 | undefined {
    const velocity = this.journey?.step(this.walker.current.position, run ? RUN_SPEED : WALK_SPEED);
    if (!velocity) this.journey = undefined;
    if (velocity && this.viewFollowsJourney && !holdsView) {
      this.cameras.visitor.turnTowards(directionToHeading(velocity[0], velocity[2]));
    }
    return velocity;
  }

  private velocityOf({ forward, right, run }: Intent): Vec3 {
    const { cameras } = this;
    const isWalking = forward !== 0 || right !== 0;
    // A scene camera may turn by itself. While keys stay down the visitor keeps a straight line.
    const holds = isWalking && cameras.id !== cameras.visitorView;
    const heading = (holds ? this.heldHeading : undefined) ?? cameras.heading;
    this.heldHeading = isWalking ? heading : undefined;
    return scale(directionOf(heading, forward, right), run ? RUN_SPEED : WALK_SPEED);
  }
}
