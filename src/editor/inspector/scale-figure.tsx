import type { JSX } from "preact";
import type { Vec3 } from "../../core/geometry";

const PERSON_METRES = 1.7;
/** A person one unit high, with their feet at the origin. */
const PERSON =
  "M0 -1a.075 .075 0 1 0 0 .15a.075 .075 0 1 0 0 -.15M-.09 -.82h.18q.05 0 .055 .05l.02 .3h-.055l-.02 -.22l-.005 .69h-.065l-.02 -.44l-.02 .44h-.065l-.005 -.69l-.02 .22h-.055l.02 -.3q.005 -.05 .055 -.05Z";
/** In the drawing's own units. */
const SHEET = { width: 280, height: 124, ground: 100, left: 44, right: 62, top: 14 };

/** The model's outline from the side, drawn to scale beside a person. A long one is cut short. */
export function ScaleFigure({ size: [width, height, depth] }: { size: Vec3 }): JSX.Element {
  const { ground, left } = SHEET;
  const length = Math.max(width, depth);
  const room = { across: SHEET.width - left - SHEET.right, up: ground - SHEET.top };
  const perMetre = room.up / Math.max(height, PERSON_METRES);
  const [whole, up, person] = [length, height, PERSON_METRES].map((each) =>
    Math.max(each * perMetre, 1),
  );
  const across = Math.min(whole, room.across);
  const extent = `${metres(length)} × ${metres(Math.min(width, depth))}`;
  return (
    <svg
      class="ed-scale"
      viewBox={`0 0 ${SHEET.width} ${SHEET.height}`}
      role="img"
      aria-label={`${extent}, and ${metres(height)} high, beside a person`}
    >
      <path class="ed-ground" d={`M10 ${ground}H${SHEET.width - 10}`} />
      <rect x={left} y={ground - up} width={across} height={up} rx={1.5} />
      {whole > across && <path class="ed-break" d={breakAt(left + across * 0.7, ground, up)} />}
      <path class="ed-person" d={PERSON} transform={`translate(26 ${ground}) scale(${person})`} />
      <text x={26} y={ground + 16} text-anchor="middle" class="ed-person">
        1.7 m
      </text>
      <text x={left + Math.max(across / 2, 56)} y={ground + 16} text-anchor="middle">
        {extent}
      </text>
      <text x={left + across + 7} y={Math.min(ground - up / 2 + 4, ground - 4)}>
        {metres(height)}
      </text>
    </svg>
  );
}

/** A draughtsman's mark for a length that is left out. */
function breakAt(x: number, ground: number, height: number): string {
  return `M${x} ${ground + 3}l8 ${-height - 6}h7l-8 ${height + 6}Z`;
}

function metres(length: number): string {
  return `${length.toLocaleString("en", { maximumSignificantDigits: 3 })} m`;
}
