import { runInContext } from "node:vm";
import { TestEnvironment } from "jest-environment-node";

/** The globals that inner loops read. */
const HOT_GLOBALS =
  "Math, Number, Array, Object, Float32Array, Float64Array, Int32Array, Uint32Array";

/**
 * Jest's own environment looks a global up through a hook on every use, which makes numerical code
 * many times slower than in a browser. Constants of the same names go round the hook.
 */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${HOT_GLOBALS} } = globalThis;`, this.getVmContext());
  }
}
