import type { Exhibit } from "../exhibit/exhibit";
import { parseOrRefuse } from "../particles/definition/parse";
import { point } from "../scene-file/fields";
import type { ExhibitApi } from "./exhibit-api";
import type { ExhibitHost } from "./parts/exhibit-host";

/** @param exhibit That of the running scene, asked for each time. */
export function exhibitFace({ blocks }: ExhibitHost, exhibit: () => Exhibit): ExhibitApi {
  return {
    hotspots: {
      open: (id) => exhibit().actions.openHotspot(id),
      close: () => void exhibit().actions.closeHotspot(),
    },
    tours: {
      start: (id) => exhibit().actions.startTour(id),
      pause: () => exhibit().actions.pauseTour(),
      resume: () => exhibit().actions.resumeTour(),
      goTo: (stop) => exhibit().actions.goToStop(stop),
      end: () => exhibit().actions.endTour(),
    },
    rules: {
      define: (name, definition) => blocks.define(name, definition),
      fire: (name, given = {}) => {
        const { values } = blocks.use("trigger", name, given);
        exhibit().rules.raise({ type: "custom", name, with: values });
      },
      setVariable: (id, value) => exhibit().rules.variables.set(id, value),
    },
    sounds: {
      play: (id, position) =>
        exhibit().sound.play(id, parseOrRefuse(point.optional(), position, "position")),
      stop: (id) => exhibit().sound.stop(id),
    },
  };
}
