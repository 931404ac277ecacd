import { STEPS_PER_SECOND } from "../../../core/clock";
import type { TriangleSoup, Vec3 } from "../../../core/geometry";
import type { EffectDefinition, EffectStyle } from "../../../particles/definition/schema";
import type { EffectHandle } from "../../../particles/effect-handle";
import type { ParticleManager } from "../../../particles/manager";

/** What a preview plays. */
export interface Piece {
  /** The scene's own effects, which may play one another. */
  definitions: Record<string, EffectDefinition>;
  effect: string;
  style?: string;
  /** Layers that are not drawn. They still feed others. */
  hidden: readonly string[];
}

const ID = "preview";
const FLOOR_METRES = 500;
const FLOOR: TriangleSoup = {
  positions: Float32Array.of(-1, 0, -1, -1, 0, 3, 3, 0, -1).map((each) => each * FLOOR_METRES),
  indices: Uint32Array.of(0, 1, 2),
};

/** After a change, an effect that has an end is played back to where it was, up to this far. */
const MOST_REPLAYED_STEPS = 4 * STEPS_PER_SECOND;
const LAP_SECONDS = 4;

/** Plays one effect over and over on a level floor, and takes up changes to it. */
export class Rehearsal {
  /** The radius in metres of the circle that it is carried round, which shows its trail. */
  circling = 0;
  private piece?: Piece;
  private handle?: EffectHandle;
  private steps = 0;

  private constructor(private readonly manager: ParticleManager) {}

  static async on(manager: ParticleManager): Promise<Rehearsal> {
    const rehearsal = new Rehearsal(manager);
    await rehearsal.setFloor(false);
    return rehearsal;
  }

  /** Some events, such as a drop's ripple, happen only on water. */
  setFloor(isWater: boolean): Promise<void> {
    return this.manager.setEnvironment(isWater ? { water: [FLOOR] } : { solid: FLOOR });
  }

  get position(): Vec3 {
    const angle = (2 * Math.PI * this.steps) / (LAP_SECONDS * STEPS_PER_SECOND);
    return [this.circling * Math.cos(angle), 0, this.circling * Math.sin(angle)];
  }

  get count(): number {
    return this.handle?.count ?? 0;
  }

  /** The live particles of each layer, by its name. */
  get counts(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const layer of this.manager.rows) {
      if (layer && !counts.has(layer.name))
        counts.set(layer.name, this.manager.cpu.count(layer.row));
    }
    return counts;
  }

  /** Goes on with a changed piece, as if it had been this way all along. */
  show(piece: Piece): void {
    const { manager } = this;
    const isSame = piece.effect === this.piece?.effect && piece.style === this.piece.style;
    const steps = isSame ? Math.min(this.steps, MOST_REPLAYED_STEPS) : 0;
    this.piece = piece;
    for (const [name, definition] of Object.entries(piece.definitions)) {
      manager.define(
        name,
        name === piece.effect ? withHidden(definition, piece.hidden) : definition,
      );
    }
    this.restart();
    if (manager.library.resolve(piece.effect, piece.style).emitSeconds === Infinity)
      manager.prewarm();
    else for (let step = 0; step < steps; step++) this.step();
  }

  /** Starts it from nothing. */
  restart(): void {
    if (!this.piece) return;
    const { effect, style } = this.piece;
    this.steps = 0;
    this.handle?.remove();
    this.handle = this.manager.add({ id: ID, effect, style, position: this.position });
  }

  step(): void {
    if (!this.handle?.alive) this.restart();
    this.steps++;
    const { handle, position } = this;
    if (handle?.position.some((value, axis) => value !== position[axis])) handle.move(position);
    this.manager.step();
  }

  sample(): Promise<Vec3[]> {
    return this.handle?.sample() ?? Promise.resolve([]);
  }
}

function withHidden(definition: EffectDefinition, hidden: readonly string[]): EffectDefinition {
  const hide = <Style extends EffectStyle>(style: Style): Style => ({
    ...style,
    layers: style.layers.map((layer) => {
      if (!hidden.includes(layer.name)) return layer;
      const look = { ...layer.look, opacity: 0, light: undefined, ribbon: undefined };
      // Else they would die at birth, and feed no others.
      return { ...layer, look, death: { ...layer.death, faded: false } };
    }),
  });
  const styles = Object.entries(definition.styles).map(
    ([name, style]) => [name, hide(style)] as const,
  );
  return { ...hide(definition), styles: Object.fromEntries(styles) };
}
