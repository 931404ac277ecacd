import { hashText, hashToUnit } from "../../core/random";
import { lerp } from "../../core/scalar";
import { distance } from "../../core/vector";
import type { EffectHandle } from "../../particles/effect-handle";
import type { Signal } from "../../particles/manager";
import type { Effects } from "../world";
import { isSynthesised, RECIPES } from "./built-in";
import type { SoundLibrary } from "./sound-library";
import type { Soundscape } from "./soundscape";
import type { Source } from "./source";

/** Only this many of the nearest effects are given a sound. */
const MOST_HEARD = 12;
const STEPS_BETWEEN_SURVEYS = 10;
/** Each effect starts its loop at its own place and pace, so that two fires do not sound as one. */
const VARIATION = { seconds: 9, rate: 0.06 };
/** However large an effect is, it is at most this many times as loud as a usual one. */
const LOUDEST = 2;

/** The sounds that effects make: a steady one while they run, and one for each signal. */
export class EffectSounds {
  private readonly playing = new Map<EffectHandle, Source>();
  private readonly stopListening: () => void;
  private steps = 0;

  constructor(
    private readonly effects: Effects,
    private readonly library: SoundLibrary,
    private readonly soundscape: Soundscape,
    private readonly volume: number,
  ) {
    this.stopListening = effects.manager.onSignal((signal) => this.signalled(signal));
  }

  step(): void {
    if (this.steps++ % STEPS_BETWEEN_SURVEYS !== 0) return;
    const { paused, timeScale } = this.effects.manager;
    const isOn = this.soundscape.speakers.isOn && this.volume > 0 && !paused && timeScale > 0;
    const wanted = isOn ? this.nearest() : new Map<EffectHandle, string>();
    for (const [handle, source] of this.playing) {
      if (wanted.has(handle)) continue;
      source.stop();
      this.playing.delete(handle);
    }
    for (const [handle, name] of wanted) {
      const place = (this.playing.get(handle) ?? this.start(handle, name))?.options.place;
      if (place) place.position = handle.grab.centre;
    }
  }

  reset(): void {
    this.playing.clear();
  }

  dispose(): void {
    this.stopListening();
  }

  private nearest(): Map<EffectHandle, string> {
    const ears = this.soundscape.ears().position;
    const sounding = this.effects.manager.effects.flatMap((handle) => {
      const name = this.nameOf(handle);
      if (name === undefined || !handle.emitting) return [];
      return [{ handle, name, metres: distance(handle.position, ears) }];
    });
    sounding.sort((first, second) => first.metres - second.metres);
    return new Map(sounding.slice(0, MOST_HEARD).map(({ handle, name }) => [handle, name]));
  }

  /** The sound that it was given, or else the built-in loop that has its effect's name. */
  private nameOf({ id, name }: EffectHandle): string | undefined {
    const given = this.effects.placed.get(id)?.data.sound;
    if (given !== undefined) return this.library.has(given) ? given : undefined;
    return isSynthesised(name) && RECIPES[name].loop ? name : undefined;
  }

  private start(handle: EffectHandle, name: string): Source | undefined {
    const sound = this.library.find(name, handle.grab.centre);
    if (!sound) return undefined;
    const { size, intensity } = handle.settings;
    const chance = hashToUnit(hashText(handle.id));
    const varied = isSynthesised(name) && {
      offset: chance * VARIATION.seconds,
      rate: 1 + lerp(-VARIATION.rate, VARIATION.rate, chance),
    };
    const volume = sound.volume * this.loudness(size * intensity);
    const source = this.soundscape.add({ ...sound, ...varied, id: handle.id, loop: true, volume });
    this.playing.set(handle, source);
    return source;
  }

  /** A signal plays the sound of its own name, such as "burst", if there is one. */
  private signalled({ name, effectId, position, layer }: Signal): void {
    if (this.volume === 0 || this.effects.placed.get(effectId)?.data.sound === "silence") return;
    const sound = this.library.find(name, position);
    if (!sound || sound.loop) return;
    const volume = sound.volume * this.loudness(layer.effect.settings.size);
    this.soundscape.add({ ...sound, volume });
  }

  private loudness(size: number): number {
    return this.volume * Math.min(Math.sqrt(size), LOUDEST);
  }
}
