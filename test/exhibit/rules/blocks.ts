import { floor } from "../../navigation/shapes";
import { useSites } from "../../navigation/sites";
import { venue } from "../venue";

/** Gives a function that opens an exhibit, with some sections of a scene, on a bare floor. */
export function useVenues() {
  const siteOf = useSites();
  return async (sections, options?) =>
    venue(await siteOf([floor()], [0, 0, 0], 0), sections, options);
}

export const START = { type: "start" };
export const add = (variable = "n", amount = 1) => ({ type: "add-to-variable", variable, amount });
export const wait = (seconds) => ({ type: "wait", seconds });
export const changes = (variable) => ({ type: "variable-changes", variable });
export const spark = (id, position, rest = {}) => ({ id, effect: "spark", position, ...rest });
export const counters = (...ids) => ids.map((id) => ({ id }));
/** Rules from pairs of a trigger and actions, named "r0", "r1" and so on. */
export const rulesOf = (...pairs) =>
  pairs.map(([when, actions, rest], index) => ({ id: `r${index}`, when, do: actions, ...rest }));
