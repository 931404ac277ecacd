import type { SpriteName } from "../particles/sprites/names";
import { Noise } from "../particles/sprites/noise";
import { paintSprite } from "../particles/sprites/paint-sprite";
import type { SpriteFrames } from "../particles/sprites/recipe";

interface Order {
  name: SpriteName;
  deliver: (frames: SpriteFrames) => void;
}

/** Paints built-in sprites in a worker, which lives only while it has work. */
export class SpritePainter {
  private readonly noise = new Noise();
  /** The worker answers in the order of asking. */
  private readonly orders: Order[] = [];
  private worker?: Worker;

  paint(name: SpriteName): Promise<SpriteFrames> {
    return new Promise((deliver) => {
      this.orders.push({ name, deliver });
      try {
        this.worker ??= this.startWorker();
        this.worker.postMessage(name);
      } catch {
        this.paintAllHere();
      }
    });
  }

  paintHere(name: SpriteName): SpriteFrames {
    return paintSprite(name, this.noise);
  }

  /** What is still on order is never delivered. */
  dispose(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("./sprite-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<SpriteFrames>) => {
      this.orders.shift()?.deliver(data);
      if (this.orders.length === 0) this.dispose();
    };
    worker.onerror = () => this.paintAllHere();
    return worker;
  }

  /** For where no worker can run: in Node, or on a page whose policy forbids them. */
  private paintAllHere(): void {
    this.dispose();
    for (const { name, deliver } of this.orders.splice(0)) deliver(this.paintHere(name));
  }
}
