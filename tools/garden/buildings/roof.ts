/** Tiled roofs: hipped ones with upswept corners, and gabled ones for walls and galleries. */
import { lerp } from "../../../src/core/scalar";
import { smoothPath, spaced, steps } from "../../kit/curve";
import { inRing, made, stand, type Prop } from "../../kit/prop";
import { moulding, outline, rectangle } from "../../kit/solids";
import { tube } from "../../kit/surfaces";
import { add, scale, type Vec3 } from "../../kit/vector";
import { HUES, PLASTER, TILES } from "../stuffs/stuffs";
import { endCap, tiledSlope, type Detail, type Slope } from "./slope";

/** Metres between the vertices along a straight eave, which carry its baked light. */
const EAVE_CELL = 1.6;
const RIDGE = scale(HUES.tile, 0.8);

export interface HipRoof {
  sides: number;
  /** From the centre to the middle of an eave, and to the middle of the top edge, in metres. */
  eave: number;
  top: number;
  /** Metres from the eave to the top, and from the eave to a corner's tip. */
  height: number;
  upsweep: number;
  /** The rows of tiles' geometry from the eave to the end of the hips. */
  rows: number;
  detail: Detail;
}

/** How one face of a hipped roof is drawn out of a regular one. */
interface Face {
  /** Metres of straight eave that are let in on each side of its middle. */
  along: number;
  /** Metres that it stands further from the centre. */
  out: number;
  /** The rise at which the hips end, and whether the face goes on above it to a ridge. */
  hipEnd: number;
  gabled: boolean;
}

/** A roof over a regular polygon, with its eaves at y = 0. */
export function hipRoof(roof: HipRoof): Prop {
  return inRing(roof.sides, hippedFace(roof, { along: 0, out: 0, hipEnd: 1, gabled: false }));
}

/** Eaves all round a rectangle that reaches `halfX` and `halfZ` metres from the origin. */
export function skirtRoof(roof: Omit<HipRoof, "sides">, halfX: number, halfZ: number): Prop {
  const face = (along: number, out: number): Prop =>
    hippedFace({ ...roof, sides: 4 }, { along, out, hipEnd: 1, gabled: false });
  return inRing(2, [...face(halfX, halfZ), ...stand(face(halfZ, halfX), [0, 0, 0], 90)]);
}

/** A hall's roof: hipped below and gabled above, `halfX` metres longer each way than it is deep. */
export function hipAndGableRoof(shape: Omit<HipRoof, "sides" | "top">, halfX: number): Prop {
  const roof = { ...shape, sides: 4, top: 0 };
  const hipEnd = 0.5;
  const end = halfX + roof.eave * (1 - hipEnd);
  const verge = steps(3, hipEnd, 1).map((rise): Vec3 => [
    end,
    roof.height * sag(rise),
    roof.eave * (1 - rise),
  ]);
  const gable = gableEnd(verge).map((point) => add(point, [-0.2, -0.05, 0]));
  const raised = verge.map((point) => add(point, [0, 0.08, 0]));
  const verges = [raised, raised.map(mirrorZ)].map((path) => tube(path, 0.15, 5));
  return inRing(2, [
    ...hippedFace(roof, { along: halfX, out: 0, hipEnd, gabled: true }),
    ...stand(hippedFace(roof, { along: 0, out: halfX, hipEnd, gabled: false }), [0, 0, 0], 90),
    made(PLASTER, endCap(gable, [1, 0, 0]), HUES.limewash),
    made(TILES, verges, RIDGE),
    ...halfRidge(end, roof.height, 2.4),
  ]);
}

function hippedFace(roof: HipRoof, { along, out, hipEnd, gabled }: Face): Prop {
  const { sides, eave, top, height, upsweep, rows, detail } = roof;
  const wing = (rise: number): number =>
    lerp(eave, top, Math.min(rise, hipEnd)) * Math.tan(Math.PI / sides);
  const point = (x: number, rise: number): Vec3 => {
    const share = Math.max(Math.abs(x) - along, 0) / wing(rise);
    const corner = share ** 3 * Math.max(1 - rise / hipEnd, 0) ** 2.5;
    const flare = 0.1 * corner;
    const z = out + lerp(eave, top, rise) * (1 + flare);
    return [x + Math.sign(x) * wing(rise) * flare, height * sag(rise) + upsweep * corner, z];
  };
  const row = (rise: number): number[] => {
    const shares = steps(rows + 1).map((t) => t ** 0.7);
    const straight = along > 0 ? spaced(0, along, EAVE_CELL).slice(0, -1) : [];
    const half = [...straight, ...shares.map((share) => along + share * wing(rise))];
    return [
      ...half
        .slice(1)
        .reverse()
        .map((x) => -x),
      ...half,
    ];
  };
  const rises = [...steps(rows, 0, hipEnd), ...(gabled ? steps(2, hipEnd, 1).slice(1) : [])];
  const ribEnd = (x: number): number => {
    const share = (along + wing(0) - Math.abs(x)) / (wing(0) - wing(1));
    return share < 1 ? share * hipEnd : rises[rises.length - 1];
  };
  const hip = steps(rows + 2, hipEnd, 0).map((rise) =>
    add(point(along + wing(rise), rise), [0, 0.07, 0]),
  );
  const outward: Vec3 = [Math.sin(Math.PI / sides), 0, Math.cos(Math.PI / sides)];
  const horn = [0.5, 1].map((t) =>
    add(hip[hip.length - 1], scale(outward, upsweep * 0.4 * Math.sqrt(t)), [
      0,
      upsweep * 0.62 * t,
      0,
    ]),
  );
  const radius = (share: number): number => 0.125 * (1 - share ** 5) + 0.012;
  return [
    ...tiledSlope({ rises, row, point, ribEnd }, detail),
    made(TILES, tube([...hip, ...horn], radius, detail === "plain" ? 3 : 5), RIDGE),
  ];
}

export interface GableRoof {
  /** Metres along X, from the ridge to an eave, and from the eaves up to the ridge. */
  length: number;
  halfSpan: number;
  height: number;
  detail: Detail;
}

/** Two slopes and a ridge with curled ends, centred on the origin with its eaves at y = 0. */
export function gableRoof({ length, halfSpan, height, detail }: GableRoof): Prop {
  const end = length / 2;
  const isCap = halfSpan < 1;
  const slope: Slope = {
    rises: steps(isCap ? 1 : 2),
    row: () => spaced(-end, end, detail === "rafters" ? EAVE_CELL : 3 * EAVE_CELL),
    point: (x, rise) => [x, height * sag(rise), halfSpan * (1 - rise)],
    ribEnd: () => 1,
  };
  const verge = slope.rises.map((rise) => slope.point(end, rise));
  const verges = [verge, verge.map(mirrorZ)].map((path) => tube(path, 0.08, 4));
  return inRing(2, [
    ...tiledSlope(slope, detail),
    ...halfRidge(end, height, 1),
    made(TILES, isCap ? [...verges, endCap(gableEnd(verge), [1, 0, 0])] : verges, HUES.tile),
  ]);
}

/** A ridge from the middle to `end`, where it curls up. */
function halfRidge(end: number, height: number, size: number): Prop {
  const curl = smoothPath(outline(-0.7, 0, -0.2, 0.05, 0.1, 0.36), 4);
  const path = [[-end / size, 0], ...curl].map(([x, y]): Vec3 => [
    end + x * size,
    height + (0.07 + y) * size,
    0,
  ]);
  const taper = (along: number): number => size * (1 - along ** 4);
  return [made(TILES, moulding(path, rectangle(0.14, 0.22), { size: taper }), RIDGE)];
}

/** The outline of a gable that faces +X, from its peak, given one verge from the bottom up. */
function gableEnd(verge: Vec3[]): Vec3[] {
  return [...verge.toReversed(), ...verge.slice(0, -1).map(mirrorZ)];
}

function mirrorZ([x, y, z]: Vec3): Vec3 {
  return [x, y, -z];
}

/** The height of a roof's hollow curve: shallow at the eave and steep at the top. */
function sag(rise: number): number {
  return 0.45 * rise + 0.55 * rise ** 2.6;
}
