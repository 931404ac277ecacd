import type { Exhibit } from "../exhibit/exhibit";
import { parseOrRefuse } from "../core/parse-or-refuse";
import { effectPlacement } from "../scene-file/sections/effects";
import { skyConditions } from "../scene-file/sections/sky";
import type { Walkthrough } from "../walkthrough/api";
import type { Runner } from "../walkthrough/runner";
import type { VisitParts } from "../walkthrough/visit";
import { checked } from "./arguments";
import { watchEvent } from "./watch-events";

const skyChange = skyConditions.partial().strict();

/** The part of a walkthrough that outside programs see. What they give it is checked here. */
export function publicFace(runner: Runner, ready: Promise<void>): Walkthrough {
  const parts = (): VisitParts => runner.visit.parts;
  return {
    ready,
    load: async (url) => runner.load(checked("load", "address", url)),
    advance: async (seconds) => runner.advance(checked("advance by", "seconds", seconds)),
    state: () => runner.ask((visit) => visit.state()),
    teleport(position, heading) {
      if (heading !== undefined) checked("turn to the heading", "heading", heading);
      runner.visit.teleport(checked("teleport to", "position", position), heading);
    },
    walkTo: (position) => parts().roam.walkTo(checked("walk to", "position", position)),
    setCamera: (id) => parts().roam.setCamera(checked("choose the camera", "id", id)),
    setSky: (conditions) => runner.visit.setSky(parseOrRefuse(skyChange, conditions, "sky")),
    effects: effectsFace(parts),
    characters: {
      joint: (id, role) =>
        parts().characters.joint(
          checked("find the character", "id", id),
          checked("find the joint", "id", role),
        ),
    },
    ...exhibitFace(parts),
    rules: rulesFace(runner),
    on(name, listener) {
      runner.disposed.throwIfAborted();
      checked("listen for", "id", name);
      return watchEvent(runner, name, checked("listen with", "listener", listener));
    },
    dispose: () => runner.dispose(),
  };
}

function effectsFace(parts: () => VisitParts): Walkthrough["effects"] {
  const named = (verb: string, id: string): string => checked(`${verb} the effect`, "id", id);
  return {
    define: (name, definition) => parts().effects.define(named("define", name), definition),
    add(placement) {
      const { effects, exhibit, characters } = parts();
      const { sound, attach } = parseOrRefuse(effectPlacement, placement, "placement");
      if (sound !== undefined) exhibit.current.sound.check(sound);
      // An unknown character or joint is an error here, and would be only a warning later.
      if (attach) characters.joint(attach.character, attach.joint);
      effects.add(placement);
    },
    move: (id, position) =>
      parts().effects.move(named("move", id), checked("move an effect to", "position", position)),
    remove: (id) => parts().effects.remove(named("remove", id)),
    stop: (id) => parts().effects.manager.get(named("stop", id)).stop(),
    start: (id) => parts().effects.manager.get(named("start", id)).start(),
    sample: async (id) => parts().effects.manager.get(named("sample", id)).sample(),
    pause: () => void (parts().effects.manager.paused = true),
    resume: () => void (parts().effects.manager.paused = false),
    setTimeScale: (scale) => void (parts().effects.manager.timeScale = scale),
  };
}

function exhibitFace(parts: () => VisitParts): Pick<Walkthrough, "hotspots" | "tours" | "sounds"> {
  const exhibit = (): Exhibit => parts().exhibit.current;
  return {
    hotspots: {
      open: (id) => exhibit().actions.openHotspot(checked("open the hotspot", "id", id)),
      close: () => void exhibit().actions.closeHotspot(),
    },
    tours: {
      start: (id) => exhibit().actions.startTour(checked("start the tour", "id", id)),
      pause: () => exhibit().actions.pauseTour(),
      resume: () => exhibit().actions.resumeTour(),
      goTo: (stop) => exhibit().actions.goToStop(checked("go to stop", "stop", stop)),
      end: () => exhibit().actions.endTour(),
    },
    sounds: {
      play(id, position) {
        if (position !== undefined) checked("play a sound at", "position", position);
        exhibit().sound.play(checked("play the sound", "id", id), position && [...position]);
      },
      stop: (id) => exhibit().sound.stop(checked("stop the sound", "id", id)),
    },
  };
}

function rulesFace(runner: Runner): Walkthrough["rules"] {
  const { blocks } = runner.exhibitHost;
  const rules = (): Exhibit["rules"] => runner.visit.parts.exhibit.current.rules;
  return {
    define(name, definition) {
      runner.disposed.throwIfAborted();
      blocks.define(checked("define the block", "id", name), definition);
    },
    fire(name, given = {}) {
      const running = rules();
      const { values } = blocks.use("trigger", checked("fire the trigger", "id", name), given);
      running.raise({ type: "custom", name, with: values });
    },
    setVariable: (id, value) =>
      rules().variables.set(
        checked("set the variable", "id", id),
        checked(`set "${id}" to`, "value", value),
      ),
  };
}
