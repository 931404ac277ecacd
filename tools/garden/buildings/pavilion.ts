import { inRing, made, put, stand, type Prop } from "../../kit/prop";
import { flip, place, projectUvs } from "../../kit/shape";
import { block, faceted, outline } from "../../kit/solids";
import { lathe, panel } from "../../kit/surfaces";
import { around } from "../../kit/vector";
import { lamp, palaceLantern, papered, roundLantern } from "../lanterns";
import { BRONZE, HUES, MASONRY, STONE, TIMBER } from "../stuffs/stuffs";
import { column, frettedBeam, leaningBench } from "./joinery";
import { hipRoof } from "./roof";

const SIDES = 6;
/** Metres. The columns stand on this radius, which is also a side's length. */
const RADIUS = 2.55;
const APOTHEM = RADIUS * Math.cos(Math.PI / SIDES);
const FLOOR = 0.15;
const BEAM = 3.05;
const DRUM = { radius: 1.75, foot: 3.9, head: 4.85 };

/** A hexagonal pavilion with two tiers of eaves. Its open front faces +Z. */
export function pavilion(): Prop {
  const dais = faceted(
    outline(3.1, 0, 3.1, FLOOR - 0.02, 3.08, FLOOR, 1.6, FLOOR, 0, FLOOR),
    SIDES,
  );
  const benches = [60, 180, 300].flatMap((yaw) =>
    stand(stand(leaningBench(RADIUS), [0, FLOOR, APOTHEM]), [0, 0, 0], yaw),
  );
  return [
    made(MASONRY, projectUvs(dais), HUES.granite),
    ...inRing(SIDES, bay()),
    ...benches,
    ...roofs(),
    ...stand(teaTable(), [0, FLOOR, 0]),
    ...put(palaceLantern(0.9), { at: [0, DRUM.head - 0.25, 0], size: 1.5 }),
  ];
}

/** One side: a column, the beam, a lit clerestory and a lantern under the corner. */
function bay(): Prop {
  const corner = Math.PI / SIDES;
  const drumApothem = DRUM.radius * Math.cos(corner);
  const clerestory = [papered(panel(DRUM.radius - 0.24, 0.66), "ice")];
  const frieze = block([0, BEAM + 0.24, APOTHEM], [RADIUS, 0.26, 0.06]);
  return [
    ...stand(column(BEAM + 0.35, 0.125), around(corner, RADIUS, FLOOR)),
    ...stand(frettedBeam(RADIUS), [0, BEAM, APOTHEM]),
    made(TIMBER, frieze, HUES.chestnut),
    ...stand(clerestory, [0, DRUM.foot + 0.18, drumApothem + 0.015]),
    lamp([0, DRUM.foot + 0.45, drumApothem + 0.7], 3),
    ...stand(roundLantern(0.5), around(corner, 3.55, BEAM + 0.5)),
  ];
}

function roofs(): Prop {
  const tier = { sides: SIDES, rows: 4, detail: "rafters" } as const;
  const drum = faceted(outline(DRUM.radius, DRUM.foot - 0.1, DRUM.radius, DRUM.head + 0.25), SIDES);
  const ceiling = faceted(outline(DRUM.radius, DRUM.head - 0.25, 0, DRUM.head - 0.2), SIDES);
  const gourd = outline(0.3, -0.2, 0.26, 0.08, 0.12, 0.16, 0.25, 0.34, 0.24, 0.48, 0.09, 0.6);
  const finial = lathe([...gourd, ...outline(0.15, 0.72, 0.05, 0.88, 0, 1.2)], 10);
  const peak = DRUM.head + 1.95;
  return [
    ...stand(hipRoof({ ...tier, eave: 3.2, top: 1.48, height: 0.85, upsweep: 0.62 }), [0, 3.25, 0]),
    ...stand(hipRoof({ ...tier, eave: 2.5, top: 0.1, height: 2.05, upsweep: 0.66 }), [0, 4.75, 0]),
    made(TIMBER, [drum, flip(drum), flip(ceiling)], HUES.lacquer),
    made(BRONZE, place(finial, { at: [0, peak, 0] })),
  ];
}

/** A round stone table with three drum stools. */
export function teaTable(): Prop {
  const pedestal = outline(0.28, 0, 0.26, 0.08, 0.14, 0.16, 0.2, 0.42, 0.15, 0.64, 0.44, 0.68);
  const table = lathe([...pedestal, ...outline(0.47, 0.71, 0.46, 0.76, 0.42, 0.77, 0, 0.77)], 14);
  const stool = lathe(outline(0.13, 0, 0.19, 0.14, 0.19, 0.3, 0.15, 0.43, 0.12, 0.45, 0, 0.45), 9);
  return [
    made(STONE, table, HUES.granite),
    ...inRing(3, [made(STONE, place(stool, { at: [0, 0, -0.8] }), HUES.granite)]),
  ];
}
