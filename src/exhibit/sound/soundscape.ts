import type { Vec3 } from "../../core/geometry";
import { distance, subtract, unit } from "../../core/vector";
import type { CameraPose } from "../../roam/pose";
import type { World } from "../world";
import { EVERYWHERE, hear, type Hearing } from "./hearing";
import { Source, type SourceOptions } from "./source";
import type { Speakers } from "./speakers";

/** A sound that the speakers are playing. */
interface HeardSound {
  id: string;
  /** 1 is its full loudness, before the visitor's volume. */
  gain: number;
  /** From −1 on the left to 1 on the right. */
  pan: number;
}

/** Only the loudest are played. */
const MOST_VOICES = 24;
/** One more than this takes the place of the oldest that does not loop. */
const MOST_PASSING = 128;
const FAINTEST_GAIN = 0.004;
const STEPS_BETWEEN_MIXES = 3;
const STEPS_BETWEEN_RAYS = 15;
/** A surface within this many metres of a sound is its brazier or basin, not a wall. */
const HOUSING = 0.7;
/** Multiplies other sounds while someone speaks. */
const UNDER_SPEECH = 0.35;

/** Every sound in a scene, and how loud each is at the camera. */
export class Soundscape {
  /** A recording or film is playing outside it, which sounds make way for as they do for speech. */
  hasCompany = false;

  private sources: Source[] = [];
  private steps = 0;
  private readonly earsPosition = (): Vec3 => this.ears().position;

  constructor(
    readonly speakers: Speakers,
    private readonly world: Pick<World, "roam" | "site">,
  ) {}

  get heard(): HeardSound[] {
    return this.sources.flatMap(({ options: { id }, hearing }) =>
      hearing ? [{ id, gain: hearing.gain, pan: hearing.pan }] : [],
    );
  }

  add(options: SourceOptions): Source {
    this.sources = this.sources.filter(({ isOver }) => !isOver);
    const passing = this.sources.filter(({ options: { loop, isSpeech } }) => !loop && !isSpeech);
    if (!options.loop && passing.length >= MOST_PASSING) passing[0].stop();
    const source = new Source(options);
    this.sources.push(source);
    return source;
  }

  ears(): CameraPose {
    return this.world.roam.cameras.pose(1);
  }

  step(): void {
    this.steps++;
    if (this.sources.length === 0) return;
    let hasNews = false;
    for (const source of this.sources) {
      if (!source.isOver && source.step(this.earsPosition)) hasNews = true;
    }
    if (hasNews || this.steps % STEPS_BETWEEN_MIXES === 0) this.mix();
  }

  silence(): void {
    for (const source of this.sources.splice(0)) source.stop();
  }

  private mix(): void {
    const { speakers } = this;
    this.sources = this.sources.filter(({ isOver }) => !isOver);
    const arrived = this.sources.filter(({ hasArrived }) => hasArrived);
    if (!speakers.isOn) return arrived.forEach((source) => source.sound(speakers, undefined));

    const ears = this.ears();
    const hasSpeech = this.hasCompany || arrived.some(({ options }) => options.isSpeech);
    const ranked = arrived
      .map((source) => ({ source, hearing: this.hearingOf(source, ears, hasSpeech) }))
      .sort((first, second) => second.hearing.gain - first.hearing.gain);
    for (const [rank, { source, hearing }] of ranked.entries()) {
      const isHeard = rank < MOST_VOICES && hearing.gain > FAINTEST_GAIN;
      source.sound(speakers, isHeard ? hearing : undefined);
    }
  }

  private hearingOf(source: Source, ears: CameraPose, hasSpeech: boolean): Hearing {
    const { place, volume, isSpeech } = source.options;
    if (place && (source.isHidden === undefined || this.steps % STEPS_BETWEEN_RAYS === 0)) {
      const metres = distance(place.position, ears.position);
      const direction = unit(subtract(place.position, ears.position));
      source.isHidden =
        metres < place.range &&
        this.world.site.world.castRay(ears.position, direction, metres - HOUSING) !== undefined;
    }
    const hearing = place ? hear(ears, place.position, place, source.isHidden) : EVERYWHERE;
    return {
      ...hearing,
      gain: hearing.gain * volume * (hasSpeech && !isSpeech ? UNDER_SPEECH : 1),
    };
  }
}
