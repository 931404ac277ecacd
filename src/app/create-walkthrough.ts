import type { Walkthrough, WalkthroughOptions } from "../walkthrough/api";
import { mount, type Mounted } from "./mount";

/** Fills `element`, which needs a size of its own, with a walkthrough of `options.scene`. */
export function createWalkthrough(
  element: HTMLElement,
  options: WalkthroughOptions = {},
): Walkthrough {
  return publicFace(mount(element, options));
}

/** The part of a walkthrough that outside programs see. */
export function publicFace({ runner, ready }: Mounted): Walkthrough {
  return {
    ready,
    load: (url) => runner.load(url),
    advance: (seconds) => runner.advance(seconds),
    state: async () => (await runner.whenRunning()).state(),
    teleport: (position, heading) => runner.visit.roam.teleport(position, heading),
    setCamera: (id) => runner.visit.roam.setCamera(id),
    dispose: () => runner.dispose(),
  };
}
