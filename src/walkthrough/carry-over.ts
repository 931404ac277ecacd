// What a scene that is rebuilt after a lost context takes from the one that it replaces.
import { SKY_CHANGE_SECONDS } from "../stage/sky/atmosphere";
import type { Salvage } from "./groundwork";
import type { Visit } from "./visit";

/** What need not be read or worked out again. Nothing, if the scene has been edited since. */
export function salvageFrom({ parts }: Visit): Salvage | undefined {
  const { data, project, ownFigure, groundwork, characters } = parts;
  if (project.scene !== data) return undefined;
  // Its fires have left marks on the navmesh, which are now the next cast's to make.
  characters.cast.traffic.setHazards(new Map());
  return { project, ownFigure, groundwork };
}

/** Makes the rebuilt scene go on from where the lost one stood. */
export function carryOver(from: Visit, to: Visit): void {
  carryPlace(from, to);
  // Dated back, so that the fade is over when the first frame is drawn.
  to.parts.sky.change(from.parts.sky.conditions, -SKY_CHANGE_SECONDS);
  to.parts.effects.takeOver(from.parts.effects);
  const guide = from.parts.exhibit.current.tours.player?.guide;
  to.parts.characters.cast.takePlacesOf(from.parts.characters.cast, guide);
  to.parts.exhibit.restore(from.parts.exhibit.save());
}

/** Puts the visitor where they were, looking as they did. */
function carryPlace(from: Visit, to: Visit): void {
  const [{ walker, cameras }, { roam }] = [from.parts.roam, to.parts];
  to.teleport(walker.current.position, walker.current.heading);
  roam.cameras.visitor.reset(cameras.visitor.gaze);
  for (const id of [cameras.visitorView, cameras.id]) {
    if (roam.cameras.ids.includes(id)) roam.setCamera(id, { cut: true });
  }
}
