import type { Cast } from "../../cast/cast";
import type { Figure } from "../../cast/figure";
import { EmberwalkError } from "../../core/error";
import type { Obstacle } from "../../navigation/crowd";
import type { EffectHandle } from "../../particles/effect-handle";
import type { PlacedEffect, SceneEffects } from "./effects";
import type { SceneReport } from "../scene-report";

/** An effect on a joint. */
interface Carried {
  figure: Figure;
  /** Moves the effect to where the joint now is. */
  follow(teleport: boolean): void;
  release(): void;
}

/** A fire that is being dragged is noticed ten times a second. */
const STEPS_BETWEEN_SURVEYS = 6;

/** What effects mean to characters: some are carried, hot ones are avoided, and bursts are watched. */
export class CastEffects {
  /** Undefined for one whose character or joint does not exist. It stays at its position. */
  private readonly carried = new Map<PlacedEffect, Carried | undefined>();
  private readonly burning = new WeakMap<EffectHandle, boolean>();
  private readonly stopWatching: () => void;
  private steps = 0;

  constructor(
    private readonly cast: Cast,
    private readonly effects: SceneEffects,
    private readonly report: SceneReport,
    private readonly heedsFire: () => boolean,
  ) {
    this.stopWatching = effects.manager.onSignal(({ position }) => cast.watch(position));
    this.step();
  }

  /** One fixed step, after the cast's and before the particles'. */
  step(): void {
    const { placed } = this.effects;
    for (const [effect, carried] of this.carried) {
      if (placed.get(effect.data.id) === effect) carried?.follow(false);
      else if (this.carried.delete(effect)) carried?.release();
    }
    for (const effect of placed.values()) {
      if (effect.data.attach && !this.carried.has(effect)) this.attach(effect);
    }
    if (this.steps++ % STEPS_BETWEEN_SURVEYS === 0) this.cast.traffic.setHazards(this.hazards());
  }

  /** Takes what a figure carries to where it has been put, leaving no trail. */
  teleported(figure: Figure): void {
    for (const carried of this.carried.values()) {
      if (carried?.figure === figure) carried.follow(true);
    }
  }

  dispose(): void {
    this.stopWatching();
  }

  private attach(effect: PlacedEffect): void {
    const { data, handle } = effect;
    const { character, joint, offset } = data.attach!;
    this.carried.set(effect, undefined);
    try {
      const figure = this.cast.figureOf(character);
      const release = figure.carry(joint);
      let hasJumped = false;
      const follow = (teleport: boolean): void => {
        // The particles see only the last move of a step, so that one must be the jump.
        handle.move(figure.jointPosition(joint, offset), { teleport: teleport || hasJumped });
        hasJumped = teleport;
      };
      this.carried.set(effect, { figure, follow, release });
      follow(true);
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      const [{ message, hint }] = error.problems;
      this.report.warn({ message: `The effect "${data.id}" cannot be carried. ${message}`, hint });
    }
  }

  private hazards(): Map<string, Obstacle> {
    const hazards = new Map<string, Obstacle>();
    if (!this.heedsFire()) return hazards;
    for (const [id, { data, handle }] of this.effects.placed) {
      if (data.attach || !this.burns(handle) || !handle.emitting) continue;
      hazards.set(id, { position: handle.position, radius: handle.grab.radius });
    }
    return hazards;
  }

  /** Whatever glows with heat is fire, so an author's own effects are avoided as ours are. */
  private burns(handle: EffectHandle): boolean {
    const burns =
      this.burning.get(handle) ??
      this.effects.manager.rows.some((row) => row?.effect.id === handle.id && row.look.heat);
    this.burning.set(handle, burns);
    return burns;
  }
}
