import type { Walkthrough, WalkthroughOptions } from "../walkthrough/api";
import { exhibitFace } from "../walkthrough/exhibit-face";
import type { VisitParts } from "../walkthrough/visit";
import { mount, type Mounted } from "./mount";
import { watchEvent } from "./watch-events";

/** Fills `element`, which needs a size of its own, with a walkthrough of `options.scene`. */
export function createWalkthrough(
  element: HTMLElement,
  options: WalkthroughOptions = {},
): Walkthrough {
  return publicFace(mount(element, options));
}

/** @internal The part of a walkthrough that outside programs see. */
export function publicFace({ runner, ready }: Mounted): Walkthrough {
  const parts = (): VisitParts => runner.visit.parts;
  return {
    ready,
    load: (url) => runner.load(url),
    advance: (seconds) => runner.advance(seconds),
    state: () => runner.ask((visit) => visit.state()),
    teleport: (position, heading) => runner.visit.teleport(position, heading),
    walkTo: (position) => parts().roam.walkTo(position),
    setCamera: (id) => parts().roam.setCamera(id),
    setSky: (conditions) => runner.visit.setSky(conditions),
    effects: {
      define: (name, definition) => parts().effects.manager.define(name, definition),
      add: (placement) => parts().effects.add(placement),
      move: (id, position) => parts().effects.move(id, position),
      remove: (id) => parts().effects.remove(id),
      stop: (id) => parts().effects.manager.get(id).stop(),
      start: (id) => parts().effects.manager.get(id).start(),
      sample: async (id) => parts().effects.sample(id),
      pause: () => void (parts().effects.manager.paused = true),
      resume: () => void (parts().effects.manager.paused = false),
      setTimeScale: (scale) => void (parts().effects.manager.timeScale = scale),
    },
    characters: {
      joint: (id, role) => parts().characters.joint(id, role),
    },
    on: (name, listener) => watchEvent(runner, name, listener),
    ...exhibitFace(runner.exhibitHost, () => parts().exhibit.current),
    dispose: () => runner.dispose(),
  };
}
