import type { Vec3 } from "../core/geometry";
import { distance } from "../core/vector";
import type { Pixel } from "../roam/projection";
import type { RoamStatus } from "../roam/roam";
import type { Target, Targets } from "./targets";
import type { Tours } from "./tours/tours";
import type { World } from "./world";

interface InputListener {
  onClick(target: Target): void;
  /** A tap on nothing of the exhibit's. True if it was used all the same. */
  onMiss(): boolean;
  onHover(): void;
}

const STEPS_BETWEEN_HOVERS = 4;
/** An effect that is picked up and put down within this many metres has been clicked. */
const CLICK_METRES = 0.05;

/** Hears what the visitor does, from any device, for as long as a signal lasts. */
export class VisitorInput {
  /** What the mouse is over. */
  hovered?: Target;

  private before: RoamStatus;
  private pickedUpAt?: Vec3;
  private steps = 0;

  constructor(
    private readonly world: Pick<World, "roam" | "effects">,
    private readonly targets: Targets,
    private readonly tours: Tours,
    private readonly listener: InputListener,
    signal: AbortSignal,
  ) {
    const { roam } = world;
    const tap = (pixel: Pixel): boolean => this.tap(pixel);
    this.before = roam.status;
    roam.tapHandlers.add(tap);
    roam.activate = () => this.click(targets.ahead());
    roam.watch((status) => this.noticeHandling(status), signal);
    const stopListening = roam.onSteering.add(() => tours.player?.noticeSteering());
    signal.addEventListener("abort", () => {
      roam.tapHandlers.delete(tap);
      roam.activate = undefined;
      stopListening();
    });
  }

  step(): void {
    if (this.targets.isEmpty || this.steps++ % STEPS_BETWEEN_HOVERS !== 0) return;
    const { pointer } = this.world.roam.handling;
    const hovered = pointer && this.targets.at(pointer);
    if (hovered?.id === this.hovered?.id) return;
    this.hovered = hovered;
    this.listener.onHover();
  }

  private tap(pixel: Pixel): boolean {
    if (this.click(this.targets.at(pixel)) || this.listener.onMiss()) return true;
    // The ground in a tour's view may be far from where the visitor stands, so nobody walks to it.
    const { player } = this.tours;
    if (!player?.hasView) return false;
    player.interrupt();
    return true;
  }

  private click(target: Target | undefined): boolean {
    if (target) this.listener.onClick(target);
    return target !== undefined;
  }

  /** A movable effect takes the pointer for itself, so its clicks are told from how it is handled. */
  private noticeHandling(now: RoamStatus): void {
    const { before, pickedUpAt } = this;
    const positionOf = (id: string): Vec3 | undefined =>
      this.world.effects.placed.get(id)?.handle.position;
    this.before = now;
    if (now.dragging !== undefined) {
      if (before.dragging === undefined) this.pickedUpAt = positionOf(now.dragging);
    } else if (before.dragging !== undefined) {
      const position = positionOf(before.dragging);
      const isStill = position && pickedUpAt && distance(position, pickedUpAt) < CLICK_METRES;
      if (isStill) this.click({ id: before.dragging, isHotspot: false });
    } else if (now.selected !== undefined && now.selected !== before.selected) {
      this.click({ id: now.selected, isHotspot: false });
    }
  }
}
