import { distance } from "../../core/vector";
import type { World } from "../world";
import type { Stop } from "./itinerary";
import { Shot } from "./shot";

/** The view glides back to a visitor who is in sight within this many metres. Otherwise it cuts. */
const FARTHEST_GLIDE = 5;

/** Borrows the view for a tour, notices when someone else has taken it, and gives it back. */
export class TourCamera {
  private shot?: Shot;
  /** The camera that the tour left chosen. Undefined for the visitor's own. */
  private expected: unknown;

  constructor(private readonly world: Pick<World, "roam" | "site" | "reducedMotion">) {}

  get isFlying(): boolean {
    return this.hasView && this.shot?.isFlying === true;
  }

  /** Whether the view is one that the tour chose. */
  get hasView(): boolean {
    return this.expected !== undefined && !this.wasTaken;
  }

  get wasTaken(): boolean {
    return this.world.roam.cameras.rig !== this.expected;
  }

  /** Heads for a stop's camera. With none, the view stays. */
  show(stop: Stop): void {
    this.hold(false);
    if (stop.view) {
      this.shot = new Shot(stop.view, stop, this.world);
      this.world.roam.direct(stop.view.id, this.shot);
    }
    this.adopt();
  }

  hold(isHeld: boolean): void {
    if (this.shot) this.shot.isHeld = isHeld;
  }

  /** Takes whichever camera is now chosen for the tour's own. */
  adopt(): void {
    this.expected = this.world.roam.cameras.rig;
    if (this.expected !== this.shot) this.shot = undefined;
  }

  /** Returns to the visitor's own view, unless they have chosen another meanwhile. */
  giveBack({ cut = false } = {}): void {
    const { roam, site } = this.world;
    if (this.hasView) {
      const [from, to] = [roam.cameras.pose(1).position, roam.cameras.visitor.head(1)];
      const canGlide = distance(from, to) < FARTHEST_GLIDE && site.world.isClear(from, to);
      roam.setCamera(roam.cameras.visitorView, canGlide && !cut ? {} : { cut: true });
    }
    this.shot = this.expected = undefined;
  }
}
