/** A bay of the hall's walls. Each lies in the plane z = 0, centred on x = 0, and has two faces. */
import { pairs, spaced } from "../../kit/curve";
import { inRing, made, stand, type Prop } from "../../kit/prop";
import { place, projectUvs, type Shape } from "../../kit/shape";
import { block, outline } from "../../kit/solids";
import { panel } from "../../kit/surfaces";
import { bars, beam } from "../buildings/joinery";
import { papered } from "../lanterns";
import { HUES, PLASTER, STONE, TIMBER } from "../stuffs/stuffs";

/** Metres. */
const DOOR_HEIGHT = 2.7;
const LEAVES = 4;
const LINTEL = 0.16;
const HALF_THICKNESS = 0.07;

function raised(shape: Shape, y: number, z: number): Shape {
  return place(shape, { at: [0, y, z] });
}

/** One leaf of a lattice door: a panel below, and lit paper behind a fret above. */
function leaf(width: number): Prop {
  const [sill, stile] = [0.85, 0.075];
  const [x, inner] = [width / 2 - 0.13, width - 2 * stile];
  const moulded = bars(
    outline(-x, 0.16, -x, sill - 0.16, x, sill - 0.16, x, 0.16, -x, 0.16),
    0.025,
  );
  const pane = raised(panel(inner, DOOR_HEIGHT - sill - stile), sill, 0.036);
  return [
    made(TIMBER, block([0, 0, 0], [width - 0.012, DOOR_HEIGHT, 0.06], 0), HUES.lacquer),
    made(TIMBER, raised(moulded, 0, 0.03), HUES.gilt),
    ...inRing(2, [papered(pane, "fret")]),
  ];
}

/** Lattice doors under a lit transom. The leaves that are `open`, counted from −X, are left out. */
export function doorBay(span: number, height: number, open: number[]): Prop {
  const half = span / 2 - 0.11;
  const leaves = pairs(spaced(-half, half, (2 * half) / LEAVES)).flatMap(([from, to], index) =>
    open.includes(index) ? [] : stand(leaf(to - from), [(from + to) / 2, 0, 0]),
  );
  const head = DOOR_HEIGHT + LINTEL;
  const panes = [-half / 2, half / 2].flatMap((x) =>
    stand([papered(panel(half - 0.14, 0.56), "ice")], [x, head + 0.06, 0.036]),
  );
  return [
    ...leaves,
    made(TIMBER, raised(beam(span, LINTEL), DOOR_HEIGHT, 0), HUES.lacquer),
    ...inRing(2, [
      made(TIMBER, raised(panel(span, height - head, 1.5), head, 0.03), HUES.chestnut),
      ...panes,
    ]),
  ];
}

/** Plaster over a brick footing. */
export function plainBay(span: number, height: number): Prop {
  const face = projectUvs(raised(panel(span, height, 0.85), 0, HALF_THICKNESS));
  return [
    ...inRing(2, [made(PLASTER, face, HUES.limewash)]),
    made(STONE, beam(span, 0.3, 2 * HALF_THICKNESS + 0.05), HUES.brick),
    made(TIMBER, raised(beam(span, 0.26, 0.22), height - 0.26, 0), HUES.lacquer),
  ];
}

/** A plain bay with a lit window of cracked ice. */
export function windowBay(span: number, height: number): Prop {
  const [x, sill, head] = [0.95, 1.35, 2.4];
  const frame = bars(outline(-x, sill, -x, head, x, head, x, sill, -x, sill), 0.09);
  return [
    ...plainBay(span, height),
    ...inRing(2, [
      made(TIMBER, raised(frame, 0, HALF_THICKNESS), HUES.chestnut),
      papered(raised(panel(2 * x, head - sill), sill, HALF_THICKNESS + 0.015), "ice"),
    ]),
  ];
}
