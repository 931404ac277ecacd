/** What lies just beyond the walls. The scene file adds its woods, and the far ranges behind. */
import { smoothstep } from "../../src/core/scalar";
import { colour } from "../kit/colour";
import { bell, steps, times } from "../kit/curve";
import { noise } from "../kit/noise";
import { editParts, inRing, made, stand, type Prop } from "../kit/prop";
import { paint, place } from "../kit/shape";
import { faceted, outline } from "../kit/solids";
import { lathe, panel, surface } from "../kit/surfaces";
import { around, mix, TURN, type Vec3 } from "../kit/vector";
import { house } from "./buildings/house";
import { hipRoof } from "./buildings/roof";
import { lamp, papered } from "./lanterns";
import { COUNTRY, HUES, PAPER, TRIMMING } from "./stuffs/stuffs";

const PAGODA: Vec3 = [-17, 11, -76];
/** Near the garden the land lies this low, in metres, where it serves as the pond's bed. */
const BED = -0.85;
const LAND = { near: colour(0x1a2018), far: colour(0x2c4630) };

export function backdrop(): Prop {
  const buildings = [
    ...stand(pagoda(), PAGODA, 10),
    ...stand(house(14, 6.2), [37.5, 0, 6], -90),
    ...stand(house(12, 5.8), [-32.5, 0, 2], 90),
    ...stand(house(13, 6), [-15, 0, 27], 180),
    ...stand(house(11, 5.6), [17, 0, 27], 180),
  ];
  // All that does not glow is drawn as one stuff, with no texture.
  const plain = editParts(buildings, ({ stuff }) =>
    stuff === PAPER ? {} : { stuff: TRIMMING, role: TRIMMING.role },
  );
  return [...land(), ...plain];
}

/** A bowl of low hills, one of which carries the pagoda. */
function land(): Prop {
  const radii = [150, 135, 120, 108, 97, 87, 78, 70, 62, 54, 46, 0];
  const bowl = surface(steps(56, 0, TURN), radii, (angle, radius) => {
    const [x, , z] = around(angle, radius);
    const rolling = 9 + 7 * noise([x / 34, 0, z / 34]);
    const knoll = bell(Math.hypot(x - PAGODA[0], z - PAGODA[2]), 0, 19);
    const height = smoothstep(50, 125, radius) * rolling * (1 - knoll) + knoll * (PAGODA[1] + 1);
    return [x, BED + height * smoothstep(46, 62, radius), z];
  });
  const green = paint(bowl, ({ position: [x, , z] }) =>
    mix(LAND.near, LAND.far, smoothstep(20, 60, Math.hypot(x, z))),
  );
  return [made(COUNTRY, green)];
}

function pagoda(): Prop {
  const [storeys, sides, storey] = [7, 8, 3];
  const floors = times(storeys, (level) => {
    const radius = 3.3 - 0.22 * level;
    const isTop = level === storeys - 1;
    const roof = hipRoof({
      sides,
      eave: radius + 1.2,
      top: isTop ? 0.1 : radius - 0.5,
      height: isTop ? 2.4 : 1,
      upsweep: 0.65,
      rows: 1,
      detail: "plain",
    });
    const apothem = radius * Math.cos(Math.PI / sides);
    const face = [papered(panel(0.8, 1.25), "amber"), lamp([0, 0.3, 1.2], 3)];
    const floor = [
      made(TRIMMING, faceted(outline(radius, 0, radius, storey), sides), HUES.rafter),
      ...inRing(sides, stand(face, [0, 0.75, apothem + 0.08])),
      ...stand(roof, [0, storey - 0.6, 0]),
    ];
    return stand(floor, [0, level * storey, 0]);
  });
  const spire = lathe(outline(0.35, 0, 0.15, 0.6, 0.4, 1, 0.1, 1.5, 0.25, 1.9, 0.06, 2.3, 0, 4), 6);
  return [
    made(TRIMMING, faceted(outline(5, -4, 4.4, 0, 0, 0), sides), HUES.brick),
    ...floors.flat(),
    made(TRIMMING, place(spire, { at: [0, storeys * storey + 1.6, 0] }), HUES.gilt),
  ];
}
