/** What lies beyond the walls, so that the world shows no edge. */
import { Random } from "../../src/core/random";
import { lerp, smoothstep } from "../../src/core/scalar";
import { colour } from "../kit/colour";
import { spaced, steps, times } from "../kit/curve";
import { tilingNoise } from "../kit/noise";
import { inRing, made, stand, withRole, type Prop } from "../kit/prop";
import { paint, place, projectUvs, vertexAt } from "../kit/shape";
import { block, faceted, outline, polygon } from "../kit/solids";
import { lathe, surface } from "../kit/surfaces";
import { around, mix, scale, TURN, type Vec3 } from "../kit/vector";
import { gableRoof, hipRoof } from "./buildings/roof";
import { litPanel } from "./lanterns";
import { farTree } from "./plants/trees";
import { BARK, HAZE, HUES, PLASTER, TILES, TIMBER } from "./stuffs/stuffs";

/** Ranges of hills, nearest first: distance and height in metres, and colours at crest and foot. */
const RANGES = [
  { radius: 95, height: 22, peaks: 17, crest: 0x232f4a, foot: 0x39456a },
  { radius: 135, height: 44, peaks: 21, crest: 0x35426a, foot: 0x565c86 },
  { radius: 180, height: 70, peaks: 15, crest: 0x4a5482, foot: 0x726f98 },
];
const MEADOW = colour(0x1c2822);

export function backdrop(): Prop {
  const meadow = lathe(outline(RANGES[0].radius, -0.06, 13, -0.06), 24);
  const scenery = [
    made(HAZE, meadow, MEADOW),
    ...RANGES.map((range, index) => hills(range, index)).flat(),
    ...stand(pagoda(), [-17, 0, -62], 10),
    ...stand(house(13, 6), [10, 0, -23]),
    ...stand(house(10, 5.6), [22, 0, -4], -90),
    ...stand(house(11, 5.8), [-23, 0, 6], 90),
    ...stand(house(12, 5.6), [-12, 0, 23], 180),
    ...woods(),
  ];
  // In the distance, timber and bark are drawn with the plaster, which saves their draws.
  const merged = scenery.map((piece) =>
    "stuff" in piece && [TIMBER, BARK].includes(piece.stuff) ? { ...piece, stuff: PLASTER } : piece,
  );
  return withRole("backdrop", merged);
}

/** A ring of peaks, flat and fading into mist at the foot, as in an ink painting. */
function hills(
  { radius, height, peaks, crest, foot }: (typeof RANGES)[number],
  seed: number,
): Prop {
  const skyline = (turn: number): number =>
    height * (0.3 + 0.7 * smoothstep(-0.6, 0.75, tilingNoise(turn, 0, [peaks, 1], 3, seed)) ** 1.5);
  const ring = surface(steps(240, 1, 0), [0, 1], (turn, up) =>
    around(turn * TURN, radius, lerp(-1, skyline(turn), up)),
  );
  const misty = paint(ring, ({ position }) =>
    mix(colour(foot), colour(crest), Math.min(Math.max(position[1] / (height * 0.7), 0), 1)),
  );
  return [made(HAZE, misty)];
}

function pagoda(): Prop {
  const [storeys, sides, storey, base] = [7, 8, 2.7, 4];
  const radiusAt = (level: number): number => 2.9 - 0.19 * level;
  const floors = times(storeys, (level) => {
    const radius = radiusAt(level);
    const isTop = level === storeys - 1;
    const roof = hipRoof({
      sides,
      eave: radius + 1.1,
      top: isTop ? 0.1 : radius - 0.5,
      height: isTop ? 2.2 : 0.9,
      upsweep: 0.55,
      detail: "plain",
    });
    const window = stand(litPanel(0.7, 1.1), [0, 0.7, radius * Math.cos(Math.PI / sides) + 0.05]);
    const floor = [
      made(PLASTER, faceted(outline(radius, 0, radius, storey), sides), scale(HUES.rafter, 0.9)),
      ...inRing(sides, window),
      ...stand(roof, [0, storey - 0.6, 0]),
    ];
    return stand(floor, [0, base + level * storey, 0]);
  });
  const spire = lathe(outline(0.35, 0, 0.15, 0.6, 0.4, 1, 0.1, 1.5, 0.25, 1.9, 0.06, 2.3, 0, 4), 6);
  return [
    made(PLASTER, faceted(outline(3.6, 0, 3.2, base, 0, base), sides), HUES.brick),
    ...floors.flat(),
    made(TILES, place(spire, { at: [0, base + storeys * storey + 1.4, 0] }), HUES.gilt),
  ];
}

/** A neighbour's house, whose lit upper windows face +Z. */
function house(length: number, height: number): Prop {
  const [halfDepth, rise] = [3, 2.1];
  const triangle = outline(halfDepth, 0, -halfDepth, 0, 0, rise - 0.35);
  const gable = polygon(
    triangle.map(([z, y]) => vertexAt([length / 2, height + y, z], [z, y], [1, 0, 0])),
  );
  const windows = spaced(1.6 - length / 2, length / 2 - 1.6, 2.4).flatMap((x) => {
    const mullions = steps(4, -0.6, 0.6).map((at) => block([at, -0.04, 0], [0.07, 1.08, 0.06]));
    const prop = [...litPanel(1.2, 1), made(TIMBER, mullions, HUES.chestnut)];
    return stand(prop, [x, height - 1.55, halfDepth + 0.03]);
  });
  const roof = gableRoof({
    length: length + 0.8,
    halfSpan: halfDepth + 0.7,
    height: rise + 0.2,
    detail: "plain",
  });
  const wash = scale(HUES.limewash, 0.6);
  return [
    made(PLASTER, projectUvs(block([0, 0, 0], [length, height, 2 * halfDepth])), wash),
    ...inRing(2, [made(PLASTER, gable, wash)]),
    ...windows,
    ...stand(roof, [0, height - 0.15, 0]),
  ];
}

function woods(): Prop {
  const spots = outline(
    ...[-19.5, -19, -20, -9, -19, -2, -20, 15, -3, -22, 1.5, -19, 19.5, -17, 19, 5, 20, 13],
    ...[11, 18, 3, 24, -16, -27, -28, -24, 26, -26, -9, -38, -24, -42, 4, -36, -29, -8],
  );
  return spots.flatMap(([x, z], index) => {
    const random = new Random(`wood ${x} ${z}`);
    const at: Vec3 = [x, 0, z];
    return stand(
      farTree(random, index % 7 === 5 ? "blossom" : "laurel", random.between(7, 10)),
      at,
    );
  });
}
