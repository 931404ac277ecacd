import type { Vec3 } from "../core/geometry";
import { distance } from "../core/vector";
import type { CollisionWorld } from "./collision-world";
import { mainRegion } from "./main-region";
import { repairPosition } from "./repair-position";
import { focusOf, isInRegion, type Region, surveyFloors } from "./survey";

/** Where there is to stand in a world. It is surveyed only when a question needs that. */
export class Floors {
  private survey?: { main?: Region };

  /** @param detail From `sampleDetail`. */
  constructor(
    private readonly world: CollisionWorld,
    private readonly detail: Vec3[],
  ) {}

  /** The region that visitors are meant to walk. A model that is an object has none. */
  get main(): Region | undefined {
    const { world, detail } = this;
    this.survey ??= { main: mainRegion(world, surveyFloors(world, focusOf(detail)), detail) };
    return this.survey.main;
  }

  /** A place to stand at a position, or within a few metres of it on the map. */
  near(position: Vec3): Vec3 | undefined {
    const isMainFloor = (feet: Vec3): boolean => !!this.main && isInRegion(this.main, feet);
    return repairPosition(this.world, position, isMainFloor);
  }

  /** The place on the main floor that is nearest to a position, however far that is. */
  nearestOnMain(position: Vec3): Vec3 | undefined {
    const nearest = this.main?.spots.reduce((best, spot) =>
      distance(spot.feet, position) < distance(best.feet, position) ? spot : best,
    );
    return nearest && this.near(nearest.feet);
  }
}
