import type { Vec3 } from "../../core/geometry";
import { distance } from "../../core/vector";
import type { Narrator } from "../sound/narrator";
import type { TourEntry, TourStatus } from "../status";
import { readingSeconds, stepsIn } from "../timing";
import { feetOf, warnOf, type World } from "../world";
import { Escort } from "./escort";
import type { Itinerary, Stop } from "./itinerary";
import { TourCamera } from "./tour-camera";

export interface TourListener {
  /** It has set out for a stop. */
  onDeparture(): void;
  /** It has reached a stop for the first time since it set out for it. */
  onArrival(stop: Stop): void;
  /** Its status has changed. */
  onChange(): void;
}

/** Even a cut takes this long, so that rules which restart a tour cannot spin. */
const LEAST_TRAVEL_STEPS = stepsIn(0.2);
/** A visitor who walked into the start of a tour has this long to let go of the keys. */
const GRACE_STEPS = stepsIn(0.8);
/** A visitor who moves this many metres in one step was put there. */
const TELEPORT_METRES = 1;

export function entryOf({ id, title, stops, guide }: Itinerary): TourEntry {
  return { id, title, stops: stops.length, led: guide !== undefined };
}

/** One playing of one tour, from its start until `isOver`. */
export class TourPlayer {
  isOver = false;
  isPaused = false;
  /** The visitor has gone their own way since it last set off. */
  wasLeft = false;

  private readonly camera: TourCamera;
  private readonly escort?: Escort;
  private index = 0;
  private isTravelling = true;
  /** Steps since it last set off or was resumed. */
  private stepsUnderWay = 0;
  private stepsShown = 0;
  private stepsToShow = 0;
  /** Where the visitor stood, and was making for, at the last step. */
  private visitor: { feet: Vec3; goal?: Vec3 };

  /** @param attract It loops, is always flown, and has no narration. */
  constructor(
    readonly itinerary: Itinerary,
    readonly attract: boolean,
    private readonly world: World,
    private readonly narrator: Narrator,
    private readonly listener: TourListener,
  ) {
    this.camera = new TourCamera(world);
    this.escort = attract ? undefined : this.hireGuide();
    this.visitor = { feet: feetOf(world), goal: world.roam.status.goal };
  }

  get status(): TourStatus {
    const { itinerary, attract, index, isPaused, isTravelling, stop } = this;
    const phase = isPaused ? "paused" : isTravelling ? "travelling" : "showing";
    const caption = isTravelling ? undefined : stop.caption;
    return { ...entryOf(itinerary), stop: index, stopTitle: stop.title, caption, phase, attract };
  }

  /** The id of the character who is leading it. */
  get guide(): string | undefined {
    return this.escort && this.itinerary.guide;
  }

  goTo(index: number): void {
    const { stops } = this.itinerary;
    if (index >= stops.length && (!this.attract || stops.length === 0)) return this.end();
    this.index = Math.max(index, 0) % stops.length;
    this.stepsShown = 0;
    if (!this.attract) this.narrator.prepare(this.stop, stops.at(this.index + 1));
    this.listener.onDeparture();
    this.travel();
  }

  pause(): void {
    if (this.isPaused) return;
    this.isPaused = true;
    this.camera.hold(true);
    this.escort?.halt();
    this.narrator.pause();
    this.listener.onChange();
  }

  /** Goes on from where it was paused. If the view or the visitor has left, they are brought back. */
  resume(): void {
    if (!this.isPaused) return;
    const isThere = !this.isTravelling && this.camera.hasView && !this.escort;
    if (!isThere) return this.travel();
    this.isPaused = false;
    this.camera.hold(false);
    this.narrator.play();
    this.listener.onChange();
  }

  /** The visitor wants to walk. That pauses a flown tour; on a led one they may follow on their own. */
  interrupt(): void {
    this.wasLeft = true;
    this.camera.giveBack();
    if (this.escort) this.escort.letGo();
    else this.pause();
  }

  /** Pauses it, and leaves the visitor in their own view. */
  suspend(): void {
    this.camera.giveBack({ cut: true });
    this.pause();
  }

  /** As `interrupt`, for keys and sticks, which may have been held since before it started. */
  noticeSteering(): void {
    if (this.isPaused || this.stepsUnderWay > GRACE_STEPS) this.interrupt();
  }

  /** Whether it is what the visitor is looking through. */
  get hasView(): boolean {
    return this.camera.hasView;
  }

  /** A rule has switched the camera, which is no interruption. */
  adoptCamera(): void {
    if (!this.isPaused) this.camera.adopt();
  }

  /** @param keepView Leaves the camera where it is, for another tour to fly from. */
  end({ keepView = false, cut = false } = {}): void {
    if (this.isOver) return;
    this.isOver = true;
    if (!keepView) this.camera.giveBack({ cut });
    this.escort?.dispose();
    this.narrator.stop();
    this.listener.onChange();
  }

  step(): void {
    this.watchVisitor();
    if (this.isPaused) return;
    const { camera, escort } = this;
    // On foot, going back to one's own view is no reason to stop.
    if (escort && camera.wasTaken && !this.world.roam.cameras.rig) camera.adopt();
    escort?.step();
    if (camera.wasTaken || escort?.isLost) return this.pause();

    this.stepsUnderWay++;
    if (this.isTravelling) {
      const isThere = escort ? escort.hasArrived : !camera.isFlying;
      if (isThere && this.stepsUnderWay >= LEAST_TRAVEL_STEPS) this.arrive();
    } else if (++this.stepsShown >= this.stepsToShow && !this.narrator.isSpeaking) {
      this.goTo(this.index + 1);
    }
  }

  private get stop(): Stop {
    return this.itinerary.stops[this.index];
  }

  /** Where nobody can lead, the tour is flown. */
  private hireGuide(): Escort | undefined {
    const { world, itinerary } = this;
    const { navMesh } = world.roam;
    if (itinerary.guide === undefined || !navMesh) return undefined;
    try {
      return new Escort(world.cast().lead(itinerary.guide, navMesh), navMesh, world);
    } catch (thrown) {
      warnOf(world, thrown, itinerary.stops.at(0)?.field ?? "tours");
      return undefined;
    }
  }

  private travel(): void {
    const { camera, escort, stop } = this;
    this.isPaused = this.wasLeft = false;
    this.isTravelling = true;
    this.stepsUnderWay = 0;
    if (escort) {
      camera.adopt();
      camera.giveBack();
      escort.setOff(stop);
    } else {
      camera.show(stop);
    }
    this.listener.onChange();
  }

  private arrive(): void {
    const { stop, escort, world } = this;
    const isFirstTime = this.stepsShown === 0;
    this.isTravelling = false;
    this.stepsShown++;
    this.stepsToShow = stepsIn(stop.seconds ?? readingSeconds(world.localise(stop.caption ?? "")));
    if (escort) {
      escort.present();
      this.camera.show(stop);
    }
    this.narrator.play();
    if (isFirstTime) this.listener.onArrival(stop);
    this.listener.onChange();
  }

  /** Being sent somewhere, by the map, a tap or a program, is an interruption too. */
  private watchVisitor(): void {
    const [feet, { goal }] = [feetOf(this.world), this.world.roam.status];
    const wasPut = !this.escort && distance(feet, this.visitor.feet) > TELEPORT_METRES;
    if (wasPut || (goal && goal !== this.visitor.goal)) this.interrupt();
    this.visitor = { feet, goal };
  }
}
