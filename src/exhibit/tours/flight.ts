import { directionToHeading, wrapDegrees, type Vec3 } from "../../core/geometry";
import { clamp, lerp, smoothstep } from "../../core/scalar";
import { centroid, levelDistance, subtract } from "../../core/vector";
import { blendPoses, headingOf, turnPose, type CameraPose } from "../../roam/pose";
import { Polyline } from "../curve";

/** A flight of some metres takes this many seconds for each square root of them. */
const SECONDS_PER_ROOT_METRE = 1.15;
/** Degrees a second. A faster pan is a blur, and makes some people queasy. */
const FASTEST_TURN = 55;
const SECONDS = { min: 1, max: 16 };
/** A way that bends, and is longer than this many metres, is flown facing ahead. */
const LONG_WAY = 8;
/** Unless that would take this many degrees more turning, as when it leads backwards. */
const MOST_EXTRA_TURN = 150;
const HEADING_SAMPLES = 48;
/** The way ahead is judged over this share of the flight either side, so corners are anticipated. */
const FORESIGHT = 0.15;
/** The share of the way in which the view turns from its start, and to its end. */
const TURNING_SHARE = 0.4;
/** The position is averaged over this many metres either side, which softens what corners remain. */
const SOFTENING = [-0.2, -0.1, 0, 0.1, 0.2];

/** A camera's move along a path from one pose to another. It starts and ends at rest. */
export class Flight {
  readonly seconds: number;
  private readonly path: Polyline;
  /** Evenly spaced along the path, and unwrapped. */
  private readonly headings: number[];

  /** @param seconds Default: suits its length and how far it turns. */
  constructor(
    private readonly from: CameraPose,
    private readonly to: CameraPose,
    points: readonly Vec3[],
    seconds?: number,
  ) {
    this.path = new Polyline(points);
    this.headings = planHeadings(this.path, headingOf(from), headingOf(to));
    const forLength = Math.sqrt(this.path.length) * SECONDS_PER_ROOT_METRE;
    const forTurns = sharpestTurn(this.headings) / FASTEST_TURN;
    this.seconds = seconds ?? clamp(Math.max(forLength, forTurns), SECONDS.min, SECONDS.max);
  }

  poseAt(seconds: number): CameraPose {
    const { path } = this;
    const share = smoothstep(0, this.seconds, seconds);
    const blended = blendPoses(this.from, this.to, share);
    const heading = headingAt(this.headings, share);
    const turned = turnPose(blended, { heading: heading - headingOf(blended), pitch: 0 });
    const spread = Math.min(1 / (path.length || 1), share, 1 - share);
    const position = centroid(SOFTENING.map((metres) => path.pointAt(share + metres * spread)));
    return { ...turned, position };
  }
}

function planHeadings(path: Polyline, start: number, end: number): number[] {
  const shares = Array.from({ length: HEADING_SAMPLES + 1 }, (_, at) => at / HEADING_SAMPLES);
  const direct = shares.map((share) => start + wrapDegrees(end - start) * share);
  if (path.length < LONG_WAY) return direct;

  let latest = start;
  const ahead = shares.map((share) => {
    const [behind, before] = [-FORESIGHT, FORESIGHT].map((lead) => path.pointAt(share + lead));
    const [x, , z] = subtract(before, behind);
    // A climb says nothing of the way ahead.
    const isLevel = levelDistance(before, behind) > (FORESIGHT * path.length) / 2;
    if (isLevel) latest += wrapDegrees(directionToHeading(x, z) - latest);
    return latest;
  });
  const last = latest + wrapDegrees(end - latest);
  const facing = shares.map((share, at) => {
    const leaving = lerp(start, ahead[at], smoothstep(0, TURNING_SHARE, share));
    return lerp(leaving, last, smoothstep(1 - TURNING_SHARE, 1, share));
  });
  const bends = path.points.length > 2;
  return bends && totalTurn(facing) < totalTurn(direct) + MOST_EXTRA_TURN ? facing : direct;
}

function totalTurn(headings: readonly number[]): number {
  return headings.slice(1).reduce((sum, each, at) => sum + Math.abs(each - headings[at]), 0);
}

function headingAt(headings: readonly number[], share: number): number {
  const place = share * HEADING_SAMPLES;
  const sample = Math.min(Math.floor(place), HEADING_SAMPLES - 1);
  return lerp(headings[sample], headings[sample + 1], place - sample);
}

/** The most degrees a second that a flight of one second would turn by. */
function sharpestTurn(headings: readonly number[]): number {
  const timed = headings.map((_, at) => headingAt(headings, smoothstep(0, HEADING_SAMPLES, at)));
  const turns = timed.slice(1).map((each, at) => Math.abs(each - timed[at]));
  return Math.max(...turns) * HEADING_SAMPLES;
}
