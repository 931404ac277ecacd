import type { Vec3 } from "../../core/geometry";
import type { ExhibitData } from "../../scene-file/schema";
import type { VisitorText } from "../../scene-file/text";
import type { World } from "../world";
import { EffectSounds } from "./effect-sounds";
import { Footsteps } from "./footsteps";
import { Narrator } from "./narrator";
import { Recordings } from "./recordings";
import { SoundLibrary } from "./sound-library";
import { Soundscape } from "./soundscape";
import type { Source } from "./source";
import type { Speakers } from "./speakers";

/** All that is heard in a scene: its effects, the visitor's steps, narration and the author's files. */
export class SceneSound {
  readonly soundscape: Soundscape;
  readonly recordings: Recordings;
  readonly narrator: Narrator;

  private readonly library: SoundLibrary;
  private readonly effects: EffectSounds;
  private readonly footsteps: Footsteps;
  /** The latest playing of each sound that has been started or stopped by name. */
  private readonly asked = new Map<string, Source | undefined>();
  private hasStarted = false;

  constructor(
    private readonly data: Pick<ExhibitData, "sounds" | "volumes">,
    private readonly world: World,
    speakers: Speakers,
    showCaption: (text: VisitorText) => void,
  ) {
    const { volumes } = data;
    this.soundscape = new Soundscape(speakers, world);
    this.recordings = new Recordings(speakers, world);
    this.library = new SoundLibrary(data.sounds, speakers, this.recordings, showCaption);
    this.narrator = new Narrator(this.recordings, this.soundscape, volumes.narration);
    this.effects = new EffectSounds(world.effects, this.library, this.soundscape, volumes.effects);
    this.footsteps = new Footsteps((position, loudness) => {
      const sound = volumes.footsteps > 0 && this.library.find("footstep", position);
      if (!sound) return;
      const volume = sound.volume * loudness * volumes.footsteps;
      this.soundscape.add({ ...sound, loop: false, volume });
    });
  }

  /** @throws EmberwalkError if there is no such sound. */
  check(name: string): void {
    this.library.check(name);
  }

  /** Plays a sound from its start, in place of its last playing. An unknown name is an error. */
  play(name: string, position?: Vec3): void {
    this.stop(name);
    const sound = this.library.find(name, position);
    if (sound) this.asked.set(name, this.soundscape.add(sound));
  }

  stop(name: string): void {
    this.check(name);
    this.asked.get(name)?.stop();
    this.asked.set(name, undefined);
  }

  step(): void {
    // What plays from the start waits until it can be heard, so that none of it is missed.
    if (!this.hasStarted && this.soundscape.speakers.isOn) {
      this.hasStarted = true;
      for (const { id, autostart } of this.data.sounds) {
        if (autostart && !this.asked.has(id)) this.play(id);
      }
    }
    this.footsteps.step(this.world.roam.walker.current);
    this.effects.step();
    this.narrator.step();
    this.soundscape.step();
  }

  reset(): void {
    this.soundscape.silence();
    this.narrator.stop();
    this.effects.reset();
    this.library.reset();
    this.recordings.forgive();
    this.asked.clear();
    this.hasStarted = false;
  }

  dispose(): void {
    this.reset();
    this.effects.dispose();
    this.recordings.dispose();
  }
}
