/** The festival's lights and vessels. The effects of scenes/garden.scene.json stand in the vessels. */
import { pairs } from "../kit/curve";
import { stand, type Prop } from "../kit/prop";
import { outline } from "../kit/solids";
import { add, atHeight, type Vec2, type Vec3 } from "../kit/vector";
import { lamp, lanternPole, lanternString, POLE_HOOK, stoneLantern } from "./lanterns";
import { FOUNTAIN, HALL, HALL_TERRACE, LANDING } from "./plan";
import { planted } from "./planting";
import { brazier, incenseBurner, lampStand } from "./vessels";

export function festival(): Prop {
  const terrace = HALL_TERRACE.height;
  const stoneLanterns = outline(
    ...[-2.2, -0.4, -9.2, 16.7, -15.2, 10.6, -18.6, 5.6, -14.6, 1.4, -24.6, 7.4, -19.2, -8],
    ...[-23.4, -17, -15.6, -22.6, -7.6, -16, -5.2, -4.6, 14.7, 14.2, 14.6, -14.4, 18.4, -18.4],
    ...[23.2, -23.4, 26, -15.4, 26.8, -9, 21.4, 16.6, 29.6, 16.6],
  );
  return [
    ...stand(brazier(), [2.15, LANDING.height, 18.3]),
    ...stand(lampStand(), [-3.3, LANDING.height, 18.4]),
    ...stand(incenseBurner(), [HALL[0], terrace, -12.4]),
    ...[-4.6, 4.6].flatMap((x) => stand(brazier(), [HALL[0] + x, terrace, -11.6])),
    ...uplights(),
    ...stoneLanterns.flatMap((at) => planted(at, stoneLantern)),
    ...strings(),
  ];
}

/** Lamps that are never seen, which pick out the terraces' faces and the planting by the gate. */
function uplights(): Prop {
  return [
    ...[-4.6, 0, 4.6].map((x) => lamp([HALL[0] + x, 1.8, -9.4], 9)),
    ...[-4, 0, 3].map((z) => lamp([4.4, 0.3, z], 6)),
    ...[-2.3, 2.1].map((x) => lamp([x, 1.2, 22.5], 1.9)),
  ];
}

function strings(): Prop {
  const westWalk = outline(-5.4, 17.9, -12.6, 14.6, -18.6, 11.6, -15.2, 4.6, -13.6, -3.6);
  const court = [-1, 1].flatMap((x) =>
    [-1, 1].map((z): Vec2 => [FOUNTAIN[0] + 5.3 * x, FOUNTAIN[2] + 5.6 * z]),
  );
  const peninsula: Vec2 = [-4.4, -0.4];
  const hook = (at: Vec2): Vec3 => atHeight(at, POLE_HOOK);
  const balcony = add(HALL, [-7.5, 5.2, 5.5]);
  const pavilionEave: Vec3 = [5.9, 4.75, -2];
  const spans: [Vec3, Vec3][] = [
    ...pairs(westWalk.map(hook)),
    ...pairs([court[0], court[1], court[3], court[2], court[0]].map(hook)),
    [hook(peninsula), pavilionEave],
    [hook(peninsula), hook(westWalk[3])],
    [hook(peninsula), balcony],
  ];
  return [
    ...[...westWalk, ...court, peninsula].flatMap((at) => stand(lanternPole(), atHeight(at))),
    ...spans.flatMap(([from, to]) => lanternString(from, to, 0.55)),
  ];
}
