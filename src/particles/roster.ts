import { Listeners } from "../core/listeners";
import { Registry } from "../core/registry";
import type { Backends } from "./backends";
import type { Director } from "./directing/director";
import { Watch } from "./directing/watch";
import { EffectHandle, type HandleOwner } from "./effect-handle";
import type { PlacedEffect } from "./placing/placed-effect";

/** The ids of this many finished effects are remembered, so that a late `get` is no error. */
const REMEMBERED = 256;

/** The effects in a scene by id, from when each is placed until it is removed or has played out. */
export class Roster implements HandleOwner {
  readonly handles = new Registry<EffectHandle>("placed effect");
  /** Told of each row that is taken, changed or freed. */
  readonly rowListeners = new Listeners<number>();
  /** Told the id of each effect that has played out. */
  readonly finishListeners = new Listeners<string>();
  private readonly finished = new Map<string, EffectHandle>();

  constructor(
    readonly backends: Backends,
    private readonly director: Director,
  ) {}

  add(effect: PlacedEffect): EffectHandle {
    const handle = new EffectHandle(new Watch(effect), this);
    this.handles.add(effect.id, handle);
    this.finished.delete(effect.id);
    this.director.watches.push(handle.watch);
    this.backends.install(effect);
    this.changed(effect);
    return handle;
  }

  get(id: string): EffectHandle {
    return this.finished.get(id) ?? this.handles.get(id);
  }

  changed(effect: PlacedEffect): void {
    this.director.stale = true;
    for (const row of effect.rows) this.rowListeners.tell(row);
  }

  remove({ id, watch }: EffectHandle): void {
    const { watches } = this.director;
    this.handles.remove(id);
    watches.splice(watches.lastIndexOf(watch), 1);
    this.backends.uninstall(watch.effect);
    this.changed(watch.effect);
  }

  /** Frees the effects that have ended and died out. */
  retire(): void {
    const { watches } = this.director;
    for (let index = watches.length - 1; index >= 0; index--) {
      // A listener may have removed others.
      const effect = watches.at(index)?.effect;
      if (!effect?.ended || effect.idleSteps <= effect.settleSteps) continue;
      if (effect.plan.cyclic && this.backends.count(effect) > 0) continue;
      const handle = this.handles.get(effect.id);
      this.remove(handle);
      this.finished.set(effect.id, handle);
      const [oldest] = this.finished.keys();
      if (this.finished.size > REMEMBERED) this.finished.delete(oldest);
      this.finishListeners.tell(effect.id);
    }
  }

  dispose(): void {
    this.rowListeners.clear();
    this.finishListeners.clear();
    for (const id of this.handles.names()) this.handles.remove(id);
    this.director.watches.length = 0;
    this.finished.clear();
  }
}
