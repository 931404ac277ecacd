import { defineMethod } from "../method";
import { finishEdit } from "./editing/apply-edit";
import { closeHoles, SMALL_HOLE } from "./editing/close-holes";

const holes = defineMethod({
  name: "repair.holes",
  about: "Closes the small holes of a mesh, with caps that move as their rims do.",
  inputs: [{ name: "mesh", needs: ["mesh"] }],
  parameters: {
    widest: {
      type: "number",
      about: "The widest hole to close, as a share of the mesh's size.",
      default: SMALL_HOLE,
      min: 0,
      max: 1,
    },
  },
  run([character], { widest }) {
    const { closed, holes: count } = closeHoles(character, widest);
    return finishEdit(closed, { holesClosed: count });
  },
});

export const REPAIR_METHODS = [holes];
