import { FIRST_PERSON, THIRD_PERSON } from "../roam/cameras";
import { SKY_CHANGE_SECONDS } from "../stage/sky/atmosphere";
import type { SceneEffects } from "./parts/effects";
import type { Visit } from "./visit";

/** Puts the visitor of a rebuilt scene where they were, looking as they did. */
function carryPlace(from: Visit, to: Visit): void {
  const [{ walker, cameras }, { roam }] = [from.parts.roam, to.parts];
  to.teleport(walker.current.position, walker.current.heading);
  roam.cameras.visitor.reset(cameras.visitor.gaze);
  const known = [FIRST_PERSON, THIRD_PERSON, ...roam.cameras.specs.map(({ id }) => id)];
  for (const id of [cameras.visitorView, cameras.id]) {
    if (known.includes(id)) roam.setCamera(id, { cut: true });
  }
}

/** Makes a rebuilt scene go on from where the one on a lost context stood. */
export function carryEverything(from: Visit, to: Visit): void {
  carryPlace(from, to);
  // Dated back, so that the fade is over when the first frame is drawn.
  to.parts.sky.change(from.parts.sky.conditions, -SKY_CHANGE_SECONDS);
  carryEffects(from.parts.effects, to.parts.effects);
  to.parts.exhibit.restore(from.parts.exhibit.save());
}

function carryEffects(from: SceneEffects, to: SceneEffects): void {
  const { library, paused, timeScale } = from.manager;
  for (const name of library.names()) to.manager.define(name, library.get(name));
  for (const id of [...to.placed.keys()]) to.remove(id);
  for (const { data, handle } of from.placed.values()) {
    // One that is only playing out would go off a second time.
    if (handle.watch.effect.ended) continue;
    to.add({ ...data, position: handle.position });
    if (handle.emitting) to.manager.get(data.id).start();
    else to.manager.get(data.id).stop();
  }
  to.manager.prewarm();
  Object.assign(to.manager, { paused, timeScale });
}
