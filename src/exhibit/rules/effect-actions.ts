import type { Vec3 } from "../../core/geometry";
import { smoothstep } from "../../core/scalar";
import type { EffectHandle } from "../../particles/effect-handle";
import type { EffectData } from "../../scene-file/sections/effects";
import { curveThrough, Polyline } from "../curve";
import { stepsIn } from "../timing";
import type { World } from "../world";
import type { SceneAction, Script } from "./interpreter";

type Launch = Extract<SceneAction, { type: "launch-effect" }>;

/** One more than this takes the oldest away. */
const MOST_LAUNCHED = 64;

/** What rules do to effects. */
export class EffectActions {
  private launched: { handle: EffectHandle; stepsLeft: number }[] = [];
  private launches = 0;
  /** The way that each moving effect is taking. A later move takes over from an earlier one. */
  private readonly ways = new Map<string, Polyline>();

  /** @param onMoved Told when an effect has been put somewhere. */
  constructor(
    private readonly written: readonly EffectData[],
    private readonly world: Pick<World, "effects" | "roam">,
    private readonly onMoved: () => void,
  ) {}

  start(id: string): void {
    const { effects } = this.world;
    const data = this.written.find((each) => each.id === id);
    const placed = effects.placed.get(id);
    if (data && placed?.handle.watch.effect.ended) {
      effects.remove(id);
      effects.add({ ...data, position: placed.handle.position });
    } else if (data && !placed) {
      effects.add(data);
    }
    effects.manager.get(id).start();
  }

  stop(id: string): void {
    this.world.effects.placed.get(id)?.handle.stop();
  }

  /** Takes it through the points on a curve. A visitor who picks it up ends the move. */
  *move(id: string, points: readonly Vec3[], seconds: number): Script {
    const handle = this.world.effects.manager.get(id);
    const way = new Polyline(curveThrough([handle.position, ...points]));
    const steps = stepsIn(seconds);
    this.ways.set(id, way);
    if (steps === 0) handle.move(points[points.length - 1], { teleport: true });
    for (let step = 1; step <= steps; step++) {
      yield;
      if (this.ways.get(id) !== way || this.world.roam.handling.dragging === id) return;
      handle.move(way.pointAt(smoothstep(0, steps, step)));
    }
    this.ways.delete(id);
    this.onMoved();
  }

  launch({ effect, position, style, size, color, seconds }: Launch): void {
    if (this.launched.length >= MOST_LAUNCHED) this.launched.shift()?.handle.remove();
    const { effects } = this.world;
    const id = effects.freeId(`launched.${++this.launches}`);
    const handle = effects.manager.add({ id, effect, position, style, size, color });
    this.launched.push({ handle, stepsLeft: Math.max(stepsIn(seconds), 1) });
  }

  step(): void {
    if (this.launched.length === 0) return;
    for (const each of this.launched) if (--each.stepsLeft === 0) each.handle.finish();
    this.launched = this.launched.filter(({ handle }) => handle.alive);
  }

  reset(): void {
    for (const { handle } of this.launched.splice(0)) handle.remove();
    this.ways.clear();
    this.launches = 0;
  }
}
