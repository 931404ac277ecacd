/** What is drawn flat over the view: the skeleton, marks on the mesh, and the axes. */
import { FORWARD, LEFT, UP, dot } from "../../core/vector";
import type { Chain } from "../../rig/ik/chain";
import { NO_JOINT, type Skeleton } from "../../rig/skeleton";
import type { Orbit, Pixel } from "./orbit";
import { ACCENT, AXIS_COLORS, INK, SHADE } from "./palette";

type Pen = CanvasRenderingContext2D;

interface SkeletonLook {
  /** Where each joint is. Undefined: behind the eye. */
  pixels: (Pixel | undefined)[];
  chosen?: number;
  hovered?: number;
  chain?: Chain;
  /** The joints above the body, whose bones only place it. */
  stem: readonly number[];
}

const BONE_COLOR = "#bfe0ff";
const FONT = "500 11px Inter, system-ui, sans-serif";
/** All in CSS pixels. */
const WIDEST_BONE = 5;
const JOINT_RADIUS = 3.2;
const CHOSEN_RADIUS = 6;
const AXES_REACH = 22;
const AXES_INSET = 44;

export function drawSkeleton(pen: Pen, skeleton: Skeleton, look: SkeletonLook): void {
  const { pixels, chosen, hovered, chain = [], stem } = look;
  const lengths = pixels.map(() => 0);
  skeleton.parents.forEach((parent, joint) => {
    const [from, to] = [pixels[parent], pixels[joint]];
    if (parent === NO_JOINT || !from || !to) return;
    lengths[joint] = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const isLit = chain.length > 0 ? chain.indexOf(joint) > 0 : parent === chosen;
    (stem.includes(joint) ? drawTether : drawBone)(pen, from, to, isLit ? ACCENT : BONE_COLOR);
  });
  pixels.forEach((pixel, joint) => {
    // Fingers would be a heap of dots.
    const radius = Math.min(JOINT_RADIUS, 1.2 + lengths[joint] / 8);
    if (pixel) drawDot(pen, pixel, radius, chain.includes(joint) ? ACCENT : INK);
  });
  const base = pixels[chain[0]];
  if (base) drawDot(pen, base, CHOSEN_RADIUS, SHADE, ACCENT);
  for (const joint of new Set([chosen, hovered])) {
    const pixel = joint === undefined ? undefined : pixels[joint];
    if (joint === undefined || !pixel) continue;
    drawMark(pen, pixel, skeleton.names[joint], joint === chosen ? ACCENT : INK);
  }
}

/** A dot with its name beside it. */
export function drawMark(pen: Pen, [x, y]: Pixel, label: string, color: string): void {
  drawDot(pen, [x, y], CHOSEN_RADIUS, color);
  Object.assign(pen, {
    font: FONT,
    textAlign: "left",
    textBaseline: "middle",
    fillStyle: `${SHADE}e0`,
  });
  pen.beginPath();
  pen.roundRect(x + 11, y - 10, pen.measureText(label).width + 12, 20, 5);
  pen.fill();
  pen.fillStyle = INK;
  pen.fillText(label, x + 17, y + 0.5);
}

/** The model's three axes as they are seen, in the view's bottom right corner. */
export function drawAxes(pen: Pen, orbit: Orbit, [width, height]: Pixel): void {
  const [right, up, back] = orbit.axes();
  const [x, y] = [width - AXES_INSET, height - AXES_INSET];
  const axes = [LEFT, UP, FORWARD].map((axis, index) => ({ axis, index }));
  Object.assign(pen, { font: FONT, textAlign: "center", textBaseline: "middle" });
  for (const { axis, index } of axes.sort((a, b) => dot(a.axis, back) - dot(b.axis, back))) {
    const tip: Pixel = [x + dot(axis, right) * AXES_REACH, y - dot(axis, up) * AXES_REACH];
    Object.assign(pen, { strokeStyle: AXIS_COLORS[index], lineWidth: 1.5 });
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(...tip);
    pen.stroke();
    drawDot(pen, tip, 7, AXIS_COLORS[index], AXIS_COLORS[index]);
    pen.fillStyle = SHADE;
    pen.fillText("XYZ"[index], tip[0], tip[1] + 0.5);
  }
}

function drawTether(pen: Pen, from: Pixel, to: Pixel, color: string): void {
  Object.assign(pen, { strokeStyle: `${color}80`, lineWidth: 1 });
  pen.setLineDash([3, 4]);
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
  pen.setLineDash([]);
}

/** A kite that is widest near its parent. */
function drawBone(pen: Pen, [x, y]: Pixel, to: Pixel, color: string): void {
  const [alongX, alongY] = [to[0] - x, to[1] - y];
  const share = Math.min(0.11, WIDEST_BONE / (Math.hypot(alongX, alongY) || 1));
  const [waistX, waistY] = [x + alongX * 0.18, y + alongY * 0.18];
  Object.assign(pen, { fillStyle: `${color}c8`, strokeStyle: `${SHADE}b0`, lineWidth: 1 });
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(waistX - alongY * share, waistY + alongX * share);
  pen.lineTo(...to);
  pen.lineTo(waistX + alongY * share, waistY - alongX * share);
  pen.closePath();
  pen.fill();
  pen.stroke();
}

function drawDot(pen: Pen, [x, y]: Pixel, radius: number, fill: string, edge = SHADE): void {
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: radius / 3 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}
