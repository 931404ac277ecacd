import { EmberwalkError, messageOf } from "../core/error";
import { Library } from "./library";
import type { Method } from "./method";
import { CURVATURE_METHODS } from "./problems/curvature";
import { CUT_METHODS } from "./problems/cut";
import { FUSE_METHODS } from "./problems/fuse";
import { GEODESIC_METHODS } from "./problems/geodesic";
import { REACH_METHODS } from "./problems/ik";
import { MOTION_METHODS } from "./problems/motion";
import { REPAIR_METHODS } from "./problems/repair";
import { SEGMENT_METHODS } from "./problems/segment";
import { SIMPLIFY_METHODS } from "./problems/simplify";
import { SKIN_METHODS } from "./problems/skin";
import * as toolkit from "./toolkit";

/** A new library of every built-in method. */
export function createLibrary(): Library {
  return new Library([
    ...CURVATURE_METHODS,
    ...GEODESIC_METHODS,
    ...SEGMENT_METHODS,
    ...CUT_METHODS,
    ...FUSE_METHODS,
    ...SKIN_METHODS,
    ...SIMPLIFY_METHODS,
    ...REPAIR_METHODS,
    ...MOTION_METHODS,
    ...REACH_METHODS,
  ]);
}

/**
 * Adds the methods of a user's module: all of them or, if any is wrong, none. Its default export is
 * a method, a list of them, or a function that makes either from the toolkit.
 *
 * @param load Imports the module.
 * @param file The name to use in messages.
 */
export async function addModule(
  library: Library,
  load: () => Promise<unknown>,
  file: string,
): Promise<Method[]> {
  try {
    const exported = ((await load()) as { default?: unknown }).default;
    const made: unknown =
      typeof exported === "function"
        ? await (exported as (tools: typeof toolkit) => unknown)(toolkit)
        : exported;
    if (made === undefined) {
      const hint = 'Write "export default" before a method, or a list of them.';
      throw new EmberwalkError({ message: "The module exports no method.", hint });
    }
    const methods = [made].flat() as Method[];
    const trial = new Library(library.list());
    for (const method of methods) trial.add(method);
    for (const method of methods) library.add(method);
    return methods;
  } catch (cause) {
    const problem =
      cause instanceof EmberwalkError
        ? cause.problems[0]
        : { message: `The module could not be run (${messageOf(cause)}).` };
    throw new EmberwalkError({ ...problem, file }, { cause });
  }
}
