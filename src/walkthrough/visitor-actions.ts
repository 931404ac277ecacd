/** All that an interface may ask of a walkthrough. It holds no scene, since scenes come and go. */
import type { Vec3 } from "../core/geometry";
import type { ExhibitActions } from "../exhibit/status";
import type { FloorPlan } from "../navigation/plan/floor-plan";
import type { Intent } from "../roam/intent";
import type { Shell } from "../scene-file/sections/interface";
import type { SkyConditions } from "../scene-file/sections/sky";
import { OVERLAY_LAYER } from "../stage/marker/decal";
import { SKY_CHANGE_SECONDS } from "../stage/sky/atmosphere";
import type { Runner } from "./runner";
import type { LinkedView } from "./view-link";
import type { Visit, VisitParts } from "./visit";
import type { Standpoint } from "./aids/wayfinder";

/** What a map marks. */
export interface Whereabouts {
  position: Vec3;
  heading: number;
  /** Where the movable effects stand. */
  effects: Vec3[];
}

export interface VisitorActions {
  chooseCamera(id: string): void;
  returnToSpawn(): void;
  setSky(conditions: Partial<SkyConditions>): void;
  /** What the on-screen stick asks, until it is called again. */
  steer(intent: Partial<Intent>): void;

  select(id: string | undefined): void;
  /** Raises the selected effect by some metres. */
  raise(metres: number): void;
  /** These two are false where the tray refuses. */
  place(index: number): boolean;
  launch(shell: Shell): boolean;
  remove(id: string): void;
  putBack(): void;

  plan(): Promise<FloorPlan>;
  /** Tells the listener now and after each frame. Returns a function that stops it. */
  watchWhereabouts(listener: (whereabouts: Whereabouts) => void): () => void;
  /** Returns whether the visitor was put there at once, and does not walk. */
  goTo(point: Vec3): boolean;
  /** Puts the visitor before an exhibit. */
  goToSee(point: Vec3): void;

  view(): LinkedView;
  showView(view: LinkedView): void;
  /** The running scene's address, if it is on the server and is not the one that was opened first. */
  laterScene(): string | undefined;
  /** The picture as it is, without markers. Null if the browser cannot make it. */
  photo(): Promise<Blob | null>;

  exhibit(): ExhibitActions;
}

const PHOTO = { type: "image/jpeg", quality: 0.94 };
const MOST_MAPPED_EFFECTS = 100;

export function visitorActions(runner: Runner): VisitorActions {
  const parts = (): VisitParts => runner.visit.parts;
  let first: string | undefined;
  runner.onVisit((visit) => (first ??= visit.parts.aids.address));
  return {
    chooseCamera: (id) => parts().roam.setCamera(id),
    returnToSpawn: () => parts().roam.returnToSpawn(),
    setSky: (conditions) => runner.visit.setSky(conditions),
    steer: (intent) => {
      if (runner.current) runner.current.parts.aids.held = intent;
    },
    select: (id) => parts().aids.select(id),
    raise: (metres) => parts().roam.handling.nudge([0, metres, 0]),
    place: (index) => parts().aids.tray.place(index),
    launch: (shell) => parts().aids.tray.launch(shell),
    remove: (id) => parts().aids.tray.remove(id),
    putBack: () => parts().aids.tray.putBack(),
    plan: () => parts().aids.wayfinder.plan(),
    watchWhereabouts: (listener) => {
      const watched = parts();
      listener(whereaboutsIn(watched));
      return watched.aids.onDraw.add(() => listener(whereaboutsIn(watched)));
    },
    goTo: (point) => {
      takeOver(parts());
      const standpoint = parts().aids.wayfinder.walkOrLeap(point);
      if (standpoint) stand(runner.visit, standpoint);
      return standpoint !== undefined;
    },
    goToSee: (point) => {
      takeOver(parts());
      stand(runner.visit, parts().aids.wayfinder.standpointFor(point));
    },
    view: () => viewOf(parts()),
    laterScene: () => (parts().aids.address === first ? undefined : parts().aids.address),
    showView: (view) => showView(runner, view),
    photo: () => takePhoto(runner.visit),
    exhibit: () => parts().exhibit.actions,
  };
}

function whereaboutsIn({ roam, effects }: VisitParts): Whereabouts {
  const movables = [...effects.movables.list()].slice(0, MOST_MAPPED_EFFECTS);
  return {
    position: roam.walker.current.position,
    heading: roam.cameras.visitor.gaze.heading,
    effects: movables.map(({ position }) => position),
  };
}

/** The visitor is about to go somewhere: a tour makes way, and the view is their own again. */
function takeOver({ roam }: VisitParts): void {
  roam.onSteering.tell();
  roam.select(undefined);
  if (roam.cameras.rig) roam.setCamera(roam.cameras.visitorView, { cut: true });
}

function stand(visit: Visit, { position, heading, pitch }: Standpoint): void {
  visit.teleport(position, heading);
  visit.parts.roam.cameras.visitor.look({ heading: 0, pitch });
}

function viewOf({ roam, sky }: VisitParts): LinkedView {
  const { walker, cameras } = roam;
  const camera = cameras.id;
  return {
    position: walker.current.position,
    ...cameras.visitor.gaze,
    camera,
    sky: sky.conditions,
  };
}

/** A link is anybody's to write, so it can choose only what the author offers. */
function showView({ visit, status }: Runner, { camera, sky, ...standpoint }: LinkedView): void {
  const { roam } = visit.parts;
  stand(visit, standpoint);
  const { ids, visitorView } = roam.cameras;
  roam.setCamera(ids.find((id) => id === camera) ?? visitorView, { cut: true });
  const offered = status.current.sky;
  const time = offered?.times.find((each) => each === sky?.time);
  const weather = offered?.weathers.find((each) => each === sky?.weather);
  // Dated back, so that there is no fade.
  if (time ?? weather) visit.parts.sky.change({ time, weather }, -SKY_CHANGE_SECONDS);
}

function takePhoto(visit: Visit): Promise<Blob | null> {
  const { stage, graphics } = visit.parts;
  const { layerMask } = stage.camera;
  stage.camera.layerMask &= ~OVERLAY_LAYER;
  try {
    // A canvas holds its picture only until the task that drew it ends.
    visit.frame(0);
    return new Promise((resolve) => graphics.canvas.toBlob(resolve, PHOTO.type, PHOTO.quality));
  } finally {
    stage.camera.layerMask = layerMask;
  }
}
