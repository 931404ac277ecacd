import { Registry } from "../../core/registry";
import type { SceneData } from "../../scene-file/schema";
import type { Narrator } from "../sound/narrator";
import type { TourEntry } from "../status";
import type { World } from "../world";
import { defaultAttraction, itinerariesOf, type Itinerary } from "./itinerary";
import { entryOf, TourPlayer, type TourListener } from "./tour-player";

/** A scene's tours, and the one that is being played. */
export class Tours {
  /** Those that visitors are offered. */
  readonly entries: TourEntry[];

  private readonly all = new Registry<Itinerary>("tour");
  private attraction?: Itinerary;
  private latest?: TourPlayer;

  constructor(
    private readonly scene: SceneData,
    private readonly world: World,
    private readonly narrator: Narrator,
    private readonly listener: TourListener,
  ) {
    const itineraries = itinerariesOf(scene);
    for (const itinerary of itineraries) this.all.add(itinerary.id, itinerary);
    this.entries = itineraries
      .filter(({ listed, stops }) => listed && stops.length > 0)
      .map(entryOf);
  }

  /** The tour that is running or paused. */
  get player(): TourPlayer | undefined {
    return this.latest?.isOver ? undefined : this.latest;
  }

  has(id: string): boolean {
    return this.all.has(id);
  }

  /** An unknown id is an error. */
  start(id: string, stop = 0): void {
    this.play(this.all.get(id), false, stop);
  }

  /** Flies a tour round and round with no narration. Default: whatever shows the scene best. */
  startAttract(id?: string): void {
    const chosen = id === undefined ? undefined : this.all.get(id);
    this.play(chosen ?? (this.attraction ??= defaultAttraction(this.scene, this.world)), true, 0);
  }

  private play(itinerary: Itinerary, attract: boolean, stop: number): void {
    this.player?.end({ keepView: itinerary.stops.length > stop });
    if (itinerary.stops.length === 0) return;
    this.latest = new TourPlayer(itinerary, attract, this.world, this.narrator, this.listener);
    this.latest.goTo(stop);
  }
}
