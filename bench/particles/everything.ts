import type { TriangleSoup } from "../../src/core/geometry";
import { layerOf, type Show } from "./emberwalk";
import type { Workload } from "./workloads";

/** The ground has twice the square of this many triangles. */
const GROUND_CELLS = 100;
const GROUND_METRES = 20;
const HILL_METRES = 0.4;
/** Drops live until they land, which is most of their life. Splashes make up the rest. */
const DROP_SHARE = 0.58;
const SPLASH_LIFE = 0.5;
const SPLASHES_A_DROP = 3;

/** The fountain in curl noise, over hills on which each drop breaks into three that bounce. */
export function everything(fountain: Workload): Show {
  const drops = layerOf({ ...fountain, particles: fountain.particles * DROP_SHARE });
  const forces = { gravity: 1, drag: 0.1, turbulence: { strength: 4, size: 2 } };
  return {
    emitters: [[0, 2 * HILL_METRES, 0]],
    environment: { solid: hills() },
    effect: {
      layers: [
        {
          ...drops,
          life: 2 * fountain.life,
          forces,
          collision: { response: "die" },
          events: [{ on: "collision", layer: "splash", count: SPLASHES_A_DROP }],
        },
        {
          name: "splash",
          life: SPLASH_LIFE,
          launch: { speed: 2, spread: 60, align: "normal" },
          forces,
          collision: { response: "bounce" },
          look: drops.look,
        },
      ],
    },
  };
}

function hills(): TriangleSoup {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= GROUND_CELLS; row++) {
    for (let column = 0; column <= GROUND_CELLS; column++) {
      const [x, z] = [column, row].map((cell) => (cell / GROUND_CELLS - 0.5) * GROUND_METRES);
      const corner = positions.length / 3;
      const below = corner + GROUND_CELLS + 1;
      positions.push(x, HILL_METRES * Math.sin(x) * Math.cos(z), z);
      if (Math.max(row, column) === GROUND_CELLS) continue;
      indices.push(corner, below, corner + 1, corner + 1, below, below + 1);
    }
  }
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}
