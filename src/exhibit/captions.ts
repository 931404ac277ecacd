import type { Caption } from "./status";
import { readingSeconds, stepsIn } from "./timing";
import type { World } from "./world";

/** The passing line of text that rules and sounds show. A new one takes the place of the last. */
export class Captions {
  current?: Caption;
  private stepsLeft = 0;

  constructor(
    private readonly world: Pick<World, "localise">,
    private readonly onChange: () => void,
  ) {}

  /** A sound's caption, which not everyone is shown, does not displace one that is for everyone. */
  show(caption: Caption, seconds = readingSeconds(this.world.localise(caption.text))): void {
    if (caption.ofSound && this.current?.ofSound === false) return;
    this.current = caption;
    this.stepsLeft = stepsIn(seconds);
    this.onChange();
  }

  clear(): void {
    this.current = undefined;
    this.onChange();
  }

  step(): void {
    if (this.current && --this.stepsLeft <= 0) this.clear();
  }
}
