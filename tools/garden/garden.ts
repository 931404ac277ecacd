import type { Document } from "@gltf-transform/core";
import { steps } from "../kit/curve";
import { createEnvironment } from "../kit/environment";
import { made, stand, type Prop } from "../kit/prop";
import { withMirrorImage, merge } from "../kit/shape";
import { block, outline } from "../kit/solids";
import { ellipsoid } from "../kit/surfaces";
import { add, type Vec3 } from "../kit/vector";
import { backdrop } from "./backdrop";
import { gallery } from "./buildings/gallery";
import { pavilion } from "./buildings/pavilion";
import { gableRoof } from "./buildings/roof";
import { archedBridge, terrace } from "./buildings/stonework";
import { wall, type Opening } from "./buildings/wall";
import { ground } from "./ground";
import { lamp, lanternString, roundLantern, stoneLantern } from "./lanterns";
import { BAMBOO_YARD, BRIDGE, COURT, FORECOURT, TERRACE, WATER_LEVEL } from "./plan";
import { planting } from "./planting";
import { HUES, TIMBER } from "./stuffs/stuffs";
import { brazier, fountainBasin, incenseBurner, lampStand } from "./vessels";

/** The default scene's model. The effects of scenes/garden.scene.json stand in its vessels. */
export function createGarden(): Promise<Document> {
  return createEnvironment("Lantern garden", [
    ...ground(),
    ...walls(),
    ...stand(terrace(TERRACE.side, TERRACE.height), TERRACE.at),
    ...stand(pavilion(), add(TERRACE.at, [0, TERRACE.height, 0])),
    ...stand(archedBridge({ radius: 1.6, springing: WATER_LEVEL, width: 1.8 }), BRIDGE),
    ...stand(gallery(5, 3.2), [COURT.east - 0.18, 0, -3], -90),
    ...stand(brazier(), [-3.3, 0, 3.4]),
    ...stand(incenseBurner(), [5.6, 0, 3], -30),
    ...stand(lampStand(), [2.5, 0, 3.4]),
    ...stand(fountainBasin(), [-0.6, WATER_LEVEL, -1]),
    ...festivalLights(),
    ...planting(),
    ...backdrop(),
  ]);
}

function walls(): Prop {
  const { west, east, north, south } = COURT;
  const windows = (...places: number[]): Opening[] => places.map((at) => ({ kind: "window", at }));
  const yard = ({ x, halfWidth, end }: typeof FORECOURT, start: number): Prop => [
    ...wall([x - halfWidth, start], [x - halfWidth, end]),
    ...wall([x - halfWidth, end], [x + halfWidth, end]),
    ...wall([x + halfWidth, end], [x + halfWidth, start]),
  ];
  return [
    ...wall(
      [west, south],
      [east, south],
      [{ kind: "gate", at: FORECOURT.x }, ...windows(-3.4, 3.4)],
    ),
    ...wall(
      [west, north],
      [east, north],
      [{ kind: "gate", at: BAMBOO_YARD.x }, ...windows(0, 11.5)],
    ),
    ...wall([west, north], [west, south], windows(-8, -1.8, 3.8)),
    ...wall([east, north], [east, south], windows(-8.4, -5.2, -2, 1.2, 4.4)),
    ...yard(FORECOURT, south),
    ...yard(BAMBOO_YARD, north),
    ...stand(streetDoor(), [FORECOURT.x, 0, FORECOURT.end - 0.18], 180),
  ];
}

/** Shut, studded doors under a canopy, against a wall at z = 0. */
function streetDoor(): Prop {
  const studs = steps(3, 0.2, 0.8).flatMap((x) =>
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
    ...[-1.6, 1.6].flatMap((x) => stand(roundLantern(0.15), [x, 2.72, 0.65])),
  ];
}

function festivalLights(): Prop {
  const standing = outline(-9.9, -7.2, -0.4, -6.9, -2.1, 11, 2.1, 11, -8.6, -16.2, -11.6, 3.4);
  const pavilionEave: Vec3 = [1.3, 4.7, -8.6];
  const galleryEave: Vec3 = [12.5, 3.1, 1.8];
  const willowBough: Vec3 = [-8.1, 3.9, 0.4];
  return [
    ...standing.flatMap(([x, z]) => stand(stoneLantern(), [x, 0, z])),
    ...lanternString(pavilionEave, willowBough, 0.7),
    ...lanternString(pavilionEave, [COURT.west, 3.6, -10], 0.6),
    ...lanternString([6.85, 4.7, -5.4], galleryEave, 0.5),
    lamp([5, 3.1, -4.6], 8, 9),
    lamp([-4.2, 2.9, -2.6], 6, 8),
    lamp([-5.25, 0.2, -5], 2, 4),
    lamp([-9.9, 2.6, -10.6], 6, 8),
    lamp([-9.8, 1.6, -16], 5, 5),
    lamp([-2.4, 2.8, -8.6], 6, 8),
    lamp([9.2, 2.6, -1.2], 5, 7),
    lamp([0, 1.9, 10.2], 4, 7),
    lamp([0, 2.3, 16.6], 6, 7),
    lamp([-11, 1.3, 3.4], 3, 7),
  ];
}
