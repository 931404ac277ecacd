import { EmberwalkError } from "../../core/error";
import type { Vec3 } from "../../core/geometry";
import { Random } from "../../core/random";
import { suggestName } from "../../core/suggest";
import { BUILT_IN_SOUNDS, type SoundData } from "../../scene-file/sections/sounds";
import type { VisitorText } from "../../scene-file/text";
import { isSynthesised, RECIPES } from "./built-in";
import type { Recordings } from "./recordings";
import type { SourceOptions } from "./source";
import type { Speakers } from "./speakers";

/** A file is at its loudest within this share of its range. */
const NEAR_SHARE = 0.12;
/** A sound that has several takes also varies in pitch by up to this share. */
const PITCH_VARIATION = 0.08;

/** The sounds that a scene can play, by name: its own files, and then the built-in ones. */
export class SoundLibrary {
  private readonly own: Map<string, SoundData & { field: string }>;
  private random = new Random("sounds");

  constructor(
    sounds: readonly SoundData[],
    private readonly speakers: Speakers,
    private readonly recordings: Recordings,
    private readonly showCaption: (text: VisitorText) => void,
  ) {
    this.own = new Map(sounds.map((sound, at) => [sound.id, { ...sound, field: `sounds[${at}]` }]));
  }

  has(name: string): boolean {
    return this.own.has(name) || isSynthesised(name);
  }

  /** @throws EmberwalkError if there is no such sound. */
  check(name: string): void {
    if (this.has(name) || name === "silence") return;
    const hint = suggestName(name, [...this.own.keys(), ...BUILT_IN_SOUNDS]);
    throw new EmberwalkError({ message: `There is no sound "${name}".`, hint });
  }

  /**
   * How to play one. Undefined for silence, and for a passing built-in sound while the speakers are
   * off, which would be of no use later.
   */
  find(name: string, position?: Vec3): SourceOptions | undefined {
    const own = this.own.get(name);
    if (own) return this.ofFile(own, position ?? own.position);
    if (!isSynthesised(name)) return undefined;
    const { loop, takes, near, range } = RECIPES[name];
    if (!loop && !this.speakers.isOn) return undefined;
    const take = Math.floor(this.random.next() * takes);
    return {
      id: name,
      load: () => ({ recording: this.speakers.synthesise(name, take) }),
      loop,
      volume: 1,
      place: position && { position, near, range },
      rate: takes > 1 ? 1 + this.random.between(-PITCH_VARIATION, PITCH_VARIATION) : 1,
    };
  }

  reset(): void {
    this.random = new Random("sounds");
  }

  private ofFile(sound: SoundData & { field: string }, position?: Vec3): SourceOptions {
    const { id, file, field, loop, volume, range, caption } = sound;
    return {
      id,
      load: () => this.recordings.load(file, `${field}.file`),
      loop,
      volume,
      place: position && { position, near: range * NEAR_SHARE, range },
      onArrival: caption === undefined ? undefined : () => this.showCaption(caption),
    };
  }
}
