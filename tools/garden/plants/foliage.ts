/** Cards that show sprigs of the leaf atlas, and masses of them. */
import type { Random } from "../../../src/core/random";
import { lerp } from "../../../src/core/scalar";
import { WHITE } from "../../kit/colour";
import { times } from "../../kit/curve";
import { edit, merge, vertexAt, withBackFaces, type Shape } from "../../kit/shape";
import { outline, polygon } from "../../kit/solids";
import {
  add,
  around,
  facing,
  multiply,
  normalise,
  rotate,
  scale,
  subtract,
  TURN,
  UP,
  type Vec3,
} from "../../kit/vector";
import { sprigUv, type Sprig } from "../stuffs/leaves";

/** A square card about `centre` that faces `normal`, the right way up. */
export function card(sprig: Sprig, centre: Vec3, normal: Vec3, size: number): Shape {
  const turn = facing(normal, UP);
  const corners = outline(0, 0, 1, 0, 1, 1, 0, 1).map(([x, y]) => {
    const offset = rotate([(x - 0.5) * size, (y - 0.5) * size, 0], turn);
    return vertexAt(add(centre, offset), sprigUv(sprig, [x, y]));
  });
  return withBackFaces(polygon(corners));
}

export interface Mass {
  sprig: Sprig;
  centre: Vec3;
  /** Metres. */
  radii: Vec3;
  cards: number;
  cardSize: number;
}

/** A cloud of leaves. It is shaded as one round body, lighter on top, not card by card. */
export function leafMass(random: Random, { sprig, centre, radii, cards, cardSize }: Mass): Shape {
  const leaves = times(cards, (index) => {
    const height = lerp(-0.7, 1, (index + 0.5) / cards);
    const outward = around(index * 2.4 + random.between(0, 1), Math.sqrt(1 - height ** 2), height);
    const at = add(centre, scale(multiply(outward, radii), random.between(0.55, 1)));
    const normal = add(outward, around(random.between(0, TURN), 0.7));
    return card(sprig, at, normal, cardSize * random.between(0.8, 1.2));
  });
  const brightness = random.between(0.8, 1);
  return edit(merge(leaves), ({ position }) => {
    const outward = normalise(subtract(position, centre));
    return {
      normal: normalise(add(outward, [0, 0.45, 0])),
      colour: scale(WHITE, brightness * (0.78 + 0.22 * outward[1])),
    };
  });
}
