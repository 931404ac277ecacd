/** The walls, and the forecourt's doors and name board. */
import { steps } from "../kit/curve";
import { made, put, stand, type Prop } from "../kit/prop";
import { merge, place, withMirrorImage } from "../kit/shape";
import { bar, block, outline } from "../kit/solids";
import { ellipsoid, panel } from "../kit/surfaces";
import { bars } from "./buildings/joinery";
import { gableRoof } from "./buildings/roof";
import { wall, type Opening } from "./buildings/wall";
import { plaque } from "./hall/exhibits";
import { lamp, papered, roundLantern } from "./lanterns";
import { FORECOURT, FOUNTAIN, FOUNTAIN_COURT, GALLERY, GROUNDS } from "./plan";
import { HUES, STONE, TIMBER } from "./stuffs/stuffs";

export function enclosure(): Prop {
  const { west, east, north, south } = GROUNDS;
  const yard = FORECOURT;
  const court = FOUNTAIN_COURT;
  return [
    ...wall([west, south], [east, south], [{ kind: "gate", at: -(west + east) / 2 }]),
    ...wall([west, north], [east, north]),
    ...wall([west, north], [west, south]),
    ...wall([east, north], [east, south]),
    ...wall([yard.west, south], [yard.west, yard.south]),
    ...wall([yard.west, yard.south], [yard.east, yard.south]),
    ...wall([yard.east, yard.south], [yard.east, south]),
    ...wall([court.west, court.north], [court.east, court.north], [{ kind: "gate", at: 0 }]),
    ...galleryWall(),
    ...stand(streetDoor(), [0, 0, yard.south - 0.18], 180),
    ...[-1.85, 1.85].flatMap((x) =>
      put(bracketLantern(), { at: [x, 2.9, south + 0.18], size: 0.72 }),
    ),
    ...[-2.3, 2.3].flatMap((x) => stand(bracketLantern(), [x, 3.3, south - 0.18], 180)),
    ...[-2.3, 2.3].flatMap((x) =>
      stand(bracketLantern(), [FOUNTAIN[0] + x, 3.3, court.north + 0.18]),
    ),
    ...[-2.3, 2.3].flatMap((z) =>
      stand(bracketLantern(), [court.west + 0.18, 3.3, FOUNTAIN[2] + z], 90),
    ),
    ...[-12, 12].flatMap((x) => stand(bracketLantern(), [x, 3.3, south - 0.18], 180)),
    ...[-22, -10, 2, 14].flatMap((z) => stand(bracketLantern(), [west + 0.18, 3.3, z], 90)),
    ...[-20, -12, 18].flatMap((x) => stand(bracketLantern(), [x, 3.3, north + 0.18])),
    ...[-16, 7.6].flatMap((z) => stand(bracketLantern(), [east - 0.18, 3.3, z], -90)),
    ...[-21.5, -16.5, -7.4, 7.4, 16, 23, 28].flatMap((x) =>
      stand(litWindow(), [x, 0, south - 0.18], 180),
    ),
    ...[-16, -2, 6.4, 10.6].flatMap((z) => stand(litWindow(), [west + 0.18, 0, z], 90)),
    ...[-24, -16, -8].flatMap((x) => stand(litWindow(), [x, 0, north + 0.18])),
    ...[3.4, 11.8].flatMap((z) => stand(litWindow(), [east - 0.18, 0, z], -90)),
    ...[-3.7, 3.7].flatMap((x) => stand(litWindow(), [x, 0, yard.south - 0.18], 180)),
    ...put(plaque(), { at: [0, 3.26, south + 0.27], size: 0.36 }),
  ];
}

/** It has a window in each bay of the covered walk, but for a gate on the fountain's axis. */
function galleryWall(): Prop {
  const { wall: x, south, bays, bayLength } = GALLERY;
  const north = south - bays * bayLength;
  const middle = (north + GROUNDS.south) / 2;
  const openings = steps(bays - 1, north + bayLength / 2, south - bayLength / 2).map(
    (z): Opening => ({ kind: Math.abs(z - FOUNTAIN[2]) < 1 ? "gate" : "window", at: z - middle }),
  );
  return wall([x, north], [x, GROUNDS.south], openings);
}

/** A lantern on a bracket, from a wall at z = 0. */
function bracketLantern(): Prop {
  const arm = [bar([0, 0, 0], [0, 0, 0.72], 0.05), bar([0, -0.34, 0], [0, 0, 0.36], 0.035)];
  return [
    made(TIMBER, arm, HUES.chestnut),
    ...put(roundLantern(0.25), { at: [0, 0, 0.64], size: 0.78 }),
  ];
}

/** A lattice lit from behind, in a brick frame under a tiled hood, on a wall at z = 0. */
function litWindow(): Prop {
  const [x, sill, head] = [0.85, 1.35, 2.25];
  const frame = bars(outline(-x, sill, -x, head, x, head, x, sill, -x, sill), 0.15);
  const hood = gableRoof({ length: 2.2, halfSpan: 0.3, height: 0.18, detail: "ribs" });
  return [
    made(STONE, frame, HUES.brick),
    papered(place(panel(2 * x, head - sill), { at: [0, sill, 0.03] }), "ice"),
    ...stand(hood, [0, head + 0.16, 0.02]),
    lamp([0, sill + 0.3, 0.75], 4),
  ];
}

/** Shut, studded doors under a canopy, against a wall at z = 0. */
function streetDoor(): Prop {
  const studs = steps(2, 0.2, 0.8).flatMap((x) =>
    steps(4, 0.4, 2.1).map((y) => ellipsoid([x, y, 0.09], 0.03, 4)),
  );
  const frame = merge(
    block([1.1, 0, 0.08], [0.2, 2.5, 0.2]),
    block([0.65, 2.45, 0.1], [1.3, 0.3, 0.26]),
  );
  const canopy = gableRoof({ length: 3.8, halfSpan: 0.85, height: 0.45, detail: "rafters" });
  return [
    made(TIMBER, withMirrorImage(block([0.505, 0, 0.04], [1, 2.45, 0.1])), HUES.lacquer),
    made(TIMBER, withMirrorImage(merge(studs)), HUES.gilt),
    made(TIMBER, withMirrorImage(frame), HUES.chestnut),
    ...stand(canopy, [0, 2.72, 0.05]),
    ...[-1.6, 1.6].flatMap((x) => put(roundLantern(0.15), { at: [x, 2.72, 0.65], size: 0.85 })),
  ];
}
