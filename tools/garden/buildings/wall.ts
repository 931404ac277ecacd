/** Whitewashed walls under tile caps, with moon gates and lattice windows. */
import { smoothstep } from "../../../src/core/scalar";
import { colour } from "../../kit/colour";
import { pairs, spaced, steps, times } from "../../kit/curve";
import { keepInside } from "../../kit/fields";
import { latticeValue, noise } from "../../kit/noise";
import { between, made, stand, type Prop } from "../../kit/prop";
import { merge, paint, place, projectUvs, withMirrorImage, type Shape } from "../../kit/shape";
import { block, moulding, outline, rectangle } from "../../kit/solids";
import { circle, panel, surface } from "../../kit/surfaces";
import { atHeight, mix, scale, TURN, type Vec2, type Vec3 } from "../../kit/vector";
import { HUES, PLASTER, STONE, TIMBER } from "../stuffs/stuffs";
import { bars } from "./joinery";
import { gableRoof } from "./roof";

export interface Opening {
  kind: "gate" | "window";
  /** Metres from the wall's middle, towards its end. */
  at: number;
}

const WALL_HEIGHT = 3.7;
const THICKNESS = 0.36;
const DAMP = colour(0x8a8f80);

/** The circles that are cut, in metres. The gate's dips below the ground, to give a level way. */
const HOLES = {
  gate: { radius: 1.72, height: 1.4 },
  window: { radius: 0.72, height: 1.85 },
};

/**
 * A wall between two points of the plan, each given as x and z. One with no openings stands behind
 * trees, and has a plainer cap.
 */
export function wall(from: Vec2, to: Vec2, openings: Opening[] = []): Prop {
  return between(atHeight(from), atHeight(to), (length) => {
    const course = spaced(-length / 2, length / 2, 2.4).map((x): Vec3 => [x, WALL_HEIGHT - 0.1, 0]);
    const detail = openings.length > 0 ? "ribs" : "plain";
    const cap = gableRoof({ length: length + 0.5, halfSpan: 0.48, height: 0.3, detail });
    return [
      made(PLASTER, faces(length, openings)),
      made(STONE, moulding(course, rectangle(THICKNESS + 0.16, 0.14)), HUES.brick),
      made(STONE, plinth(length, openings), HUES.brick),
      ...stand(cap, [0, WALL_HEIGHT, 0]),
      ...openings.flatMap(({ kind, at }, index) =>
        stand(kind === "gate" ? moonGate() : latticeWindow(index), [at, HOLES[kind].height, 0]),
      ),
    ];
  });
}

function faces(length: number, openings: Opening[]): Shape {
  const outsideHoles = ([x, y]: Vec3): number =>
    Math.max(
      -1,
      ...openings.map(
        ({ kind, at }) => HOLES[kind].radius - Math.hypot(x - at, y - HOLES[kind].height),
      ),
    );
  const nearHole = (x: number): boolean =>
    openings.some(({ kind, at }) => Math.abs(x - at) < HOLES[kind].radius + 0.9);
  const half = (length + THICKNESS) / 2 - 0.01;
  const columns = spaced(-half, half, 0.45).filter(
    (x, index, all) => index % 3 === 0 || index === all.length - 1 || nearHole(x),
  );
  const rows = steps(openings.length > 0 ? 7 : 4, 0, WALL_HEIGHT);
  const front = keepInside(
    surface(columns, rows, (x, y) => [x, y, THICKNESS / 2]),
    outsideHoles,
  );
  const end = place(panel(THICKNESS, WALL_HEIGHT), { angles: [0, 90, 0], at: [half, 0, 0] });
  const all = merge(front, place(front, { size: [1, 1, -1] }), withMirrorImage(end));
  return paint(projectUvs(all), ({ position: [x, y, z] }) => {
    const blotch = noise([x * 1.2, y * 0.5, z * 9 + length]);
    const damp = smoothstep(1.3 + 0.9 * blotch, 0.1, y) + 0.5 * smoothstep(2.9 + blotch, 3.9, y);
    return mix(HUES.limewash, DAMP, 0.7 * damp);
  });
}

/** A footing course, broken at each gate. */
function plinth(length: number, openings: Opening[]): Shape {
  const gates = openings.filter(({ kind }) => kind === "gate");
  const ends = [-length / 2, ...gates.flatMap(({ at }) => [at - 1.3, at + 1.3]), length / 2];
  const runs = pairs(ends).filter((_, index) => index % 2 === 0);
  return merge(
    runs.flatMap(([start, end]) =>
      pairs(spaced(start, end, 3)).map(([from, to]) =>
        block([(from + to) / 2, -0.05, 0], [to - from, 0.33, THICKNESS + 0.08], 0),
      ),
    ),
  );
}

/** A brick ring that lines a hole. */
function surround(radius: number, width: number, segments: number): Shape {
  // The path overlaps itself at the bottom, where its ends would otherwise leave a wedge.
  const path = steps(segments + 1, 0, (2 * Math.PI * (segments + 1)) / segments).map(
    (angle): Vec3 => [Math.sin(angle) * radius, -Math.cos(angle) * radius, 0],
  );
  return moulding(path, rectangle(width, THICKNESS + 0.1), { up: [0, 0, 1] });
}

function moonGate(): Prop {
  const { radius } = HOLES.gate;
  const count = 36;
  const bricks = times(count, (index) => {
    const brick = block(
      [0, radius - 0.08, 0],
      [(TURN * (radius + 0.06)) / count, 0.22, THICKNESS + 0.1],
      0.012,
    );
    const shade = 0.8 + 0.4 * latticeValue(index, 0, 0);
    return paint(place(brick, { angles: [0, 0, (360 * index) / count] }), scale(HUES.brick, shade));
  });
  return [
    made(STONE, bricks),
    made(STONE, place(surround(radius - 0.08, 0.05, 56), { size: [1, 1, 1.08] }), HUES.granite),
  ];
}

/** A round window. Its lattice is a flower of arcs or a square fret, by turns. */
function latticeWindow(index: number): Prop {
  const { radius } = HOLES.window;
  const width = 0.04;
  const petal = outline(0, 0.17, 0.17, 0.36, 0, radius - 0.1, -0.17, 0.36, 0, 0.17);
  const fret = outline(0.2, 0.2, -0.44, 0.2, -0.44, 0.53, -0.44, 0.44, 0.2, 0.44, 0.2, 0.68);
  const [motif, repeats] = index % 2 === 0 ? [petal, 8] : [fret, 4];
  const hub = circle(8).map(([x, y]): Vec2 => [x * 0.17, y * 0.17]);
  const spoke = bars(outline(0, index % 2 === 0 ? radius - 0.1 : 0.44, 0, radius), width);
  const lattice = times(repeats, (turn) =>
    place(merge(bars(motif, width), spoke), { angles: [0, 0, (360 * turn) / repeats] }),
  );
  return [
    made(STONE, surround(radius, 0.17, 20), HUES.brick),
    made(TIMBER, [...lattice, bars(hub, width)], HUES.chestnut),
  ];
}
