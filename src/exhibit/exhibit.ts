import type { SceneData } from "../scene-file/schema";
import { Captions } from "./captions";
import { Hotspots } from "./hotspots/hotspots";
import { perform } from "./perform";
import type { CustomBlocks } from "./rules/custom-blocks";
import { EffectActions } from "./rules/effect-actions";
import { Rules, type SavedRules } from "./rules/rules";
import { SceneSound } from "./sound/scene-sound";
import type { Speakers } from "./sound/speakers";
import type { ExhibitActions, ExhibitStatus, HotspotEntry } from "./status";
import { Targets } from "./targets";
import type { Stop } from "./tours/itinerary";
import { Tours } from "./tours/tours";
import { VisitorInput } from "./visitor-input";
import type { World } from "./world";

interface ExhibitOptions {
  world: World;
  speakers: Speakers;
  blocks: CustomBlocks;
  onChange(status: ExhibitStatus): void;
}

/** How far a visit has come, as plain data. */
export interface SavedExhibit {
  rules: SavedRules;
  hotspot?: string;
  tour?: { id: string; stop: number; isPaused: boolean };
}

/** All that happens in a scene besides walking and looking: hotspots, tours, rules and sound. */
export class Exhibit {
  readonly hotspots: Hotspots;
  readonly tours: Tours;
  readonly rules: Rules;
  readonly sound: SceneSound;
  readonly input: VisitorInput;

  readonly actions: ExhibitActions = {
    openHotspot: (id) => this.openHotspot(id),
    closeHotspot: () => this.closeHotspot(),
    setMediaPlaying: (playing) => void (this.playingIn = playing ? this.openId : undefined),
    mediaFailed: (kind) => this.hotspots.failed(kind),
    startTour: (id) => this.tours.start(id),
    pauseTour: () => this.tours.player?.pause(),
    resumeTour: () => this.tours.player?.resume(),
    goToStop: (index) => this.tours.player?.goTo(index),
    endTour: () => this.tours.player?.end(),
  };

  private readonly captions: Captions;
  private readonly effects: EffectActions;
  private readonly entries: HotspotEntry[];
  private readonly life = new AbortController();
  /** The hotspot whose recording or film is playing. */
  private playingIn?: string;
  /** The tour waits for the open hotspot to be closed. */
  private tourWaits = false;

  constructor(
    scene: SceneData,
    private readonly options: ExhibitOptions,
  ) {
    const { world, speakers, blocks } = options;
    const changed = (): void => this.report();
    const captions = (this.captions = new Captions(world, changed));
    const hotspots = (this.hotspots = new Hotspots(scene.hotspots, world, changed));
    const sound = (this.sound = new SceneSound(scene, world, speakers, (text) =>
      captions.show({ text, ofSound: true }),
    ));
    const tours = (this.tours = new Tours(scene, world, sound.narrator, {
      onDeparture: () => hotspots.close(),
      onArrival: (stop) => this.arrived(stop),
      onChange: changed,
    }));
    const effects = new EffectActions(scene.effects, world, () => this.rules.noticeEffects());
    this.effects = effects;
    this.entries = hotspots.all.map(({ entry }) => entry);
    this.rules = new Rules({
      data: scene,
      world,
      custom: blocks,
      perform: (action) => perform(action, { world, effects, sound, hotspots, tours, captions }),
    });
    this.input = new VisitorInput(
      world,
      new Targets(scene, hotspots.all, world),
      tours,
      {
        onClick: ({ id, isHotspot }) => (isHotspot ? this.openHotspot(id) : this.clicked(id)),
        onMiss: () => this.closeHotspot(),
        onHover: changed,
      },
      this.life.signal,
    );
    this.report();
  }

  /** Someone is being shown or told something, so they are still there though they touch nothing. */
  get busy(): boolean {
    const { player } = this.tours;
    return this.isMediaPlaying || (player !== undefined && !player.attract && !player.isPaused);
  }

  /** One fixed step, after the characters' and before the particles'. */
  step(): void {
    this.input.step();
    this.tours.player?.step();
    this.effects.step();
    this.rules.step();
    this.captions.step();
    this.sound.soundscape.hasCompany = this.isMediaPlaying;
    this.sound.step();
  }

  /** Resolves once the files that have been asked for have come, or failed. */
  async whenSettled(): Promise<void> {
    await Promise.all([this.sound.recordings.whenSettled(), this.hotspots.whenSettled()]);
  }

  /** As at the start of a visit. Effects and the sky are left for their own resets. */
  reset(): void {
    this.clear();
    this.rules.reset();
    this.sound.reset();
  }

  save(): SavedExhibit {
    const { player } = this.tours;
    const tour = player?.attract ? undefined : player?.status;
    return {
      rules: this.rules.save(),
      hotspot: this.openId,
      tour: tour && { id: tour.id, stop: tour.stop, isPaused: tour.phase === "paused" },
    };
  }

  /** Goes on with a visit to the same scene. What the scene no longer has is left out. */
  restore({ rules, hotspot, tour }: SavedExhibit): void {
    this.rules.restore(rules);
    if (tour && this.tours.has(tour.id)) this.tours.start(tour.id, tour.stop);
    if (tour?.isPaused) this.tours.player?.suspend();
    if (this.entries.some(({ id }) => id === hotspot)) this.hotspots.show(hotspot!);
  }

  /** Takes back all that it did to the scene, for another to be built in its place. */
  clear(): void {
    this.tourWaits = false;
    this.tours.player?.end({ cut: true });
    this.hotspots.close();
    this.hotspots.seen.clear();
    this.captions.clear();
    this.effects.reset();
    this.options.world.cast().recall();
  }

  /** It tells of nothing more, and leaves the scene as it is, which may itself be on its way out. */
  dispose(): void {
    this.life.abort();
    this.hotspots.close();
    this.rules.dispose();
    this.sound.dispose();
  }

  private get openId(): string | undefined {
    return this.hotspots.open?.id;
  }

  private get isMediaPlaying(): boolean {
    return this.playingIn !== undefined;
  }

  private report(): void {
    if (this.playingIn !== this.openId) this.playingIn = undefined;
    if (this.life.signal.aborted) return;
    this.options.onChange({
      hotspots: this.entries,
      tours: this.tours.entries,
      hotspot: this.hotspots.open,
      tour: this.tours.player?.status,
      caption: this.captions.current,
      pointing: this.input.hovered !== undefined,
    });
  }

  private clicked(target: string): void {
    this.rules.raise({ type: "click", target });
  }

  private openHotspot(id: string): void {
    const { player } = this.tours;
    const wasOpen = this.openId !== undefined;
    this.hotspots.show(id);
    this.tourWaits = (wasOpen && this.tourWaits) || player?.isPaused === false;
    player?.pause();
    this.clicked(id);
  }

  /** Returns whether one was open. */
  private closeHotspot(): boolean {
    const { player } = this.tours;
    if (this.openId === undefined) return false;
    this.hotspots.close();
    // A visitor who has left the tour's view meanwhile is not pulled back to it.
    if (this.tourWaits && !player?.wasLeft) player?.resume();
    this.tourWaits = false;
    return true;
  }

  private arrived({ id, cues, field }: Stop): void {
    const tour = this.tours.player?.itinerary.id ?? "";
    if (cues.length > 0) this.rules.cue(cues, `${field}.cues`);
    this.rules.raise({ type: "tour-stop", tour, stop: id });
  }
}
