import type { Vec3 } from "../../core/geometry";
import type { Bench } from "../state/bench";
import { chooseBase, chooseJoint, clickSurface } from "../state/clicks";
import { reachFor } from "../state/posing";
import type { Area, Pixel } from "./orbit";
import { pickSurface } from "./pick";
import type { Viewport } from "./viewport";

/** From the first finger or button down, to the last one up. */
interface Gesture {
  start: Pixel;
  area: Area;
  pans: boolean;
  hasMoved: boolean;
  /** The joint that it began on, and where that was. */
  grip?: { joint: number; point: Vec3 };
}

/** In CSS pixels. */
const CLICK_SLACK = 4;
const JOINT_REACH = 11;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 33;

/** Turns, pans and zooms the view, drags joints, and passes clicks on. */
export class Pointer {
  private readonly fingers = new Map<number, Pixel>();
  private gesture?: Gesture;

  constructor(
    private readonly element: HTMLElement,
    private readonly viewport: Viewport,
    private readonly bench: Bench,
    signal: AbortSignal,
  ) {
    element.addEventListener("pointerdown", (event) => this.press(event), { signal });
    element.addEventListener("pointermove", (event) => this.move(event), { signal });
    element.addEventListener("pointerup", (event) => this.release(event, true), { signal });
    element.addEventListener("lostpointercapture", (event) => this.release(event, false), {
      signal,
    });
    element.addEventListener("pointerleave", () => this.hover(undefined), { signal });
    element.addEventListener("wheel", (event) => this.wheel(event), { signal, passive: false });
    element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  private press(event: PointerEvent): void {
    const start = this.pixelOf(event);
    const pane = this.viewport.paneAt(start);
    if (!pane) return;
    this.element.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, start);
    const isFirst = this.fingers.size === 1;
    const joint = isFirst && event.button === 0 ? this.jointAt(start) : undefined;
    const grip =
      joint === undefined || event.shiftKey ? undefined : { joint, point: pane.view.joints[joint] };
    const pans = event.button !== 0 || event.shiftKey;
    this.gesture = { start, area: pane.area, pans, hasMoved: !isFirst, grip };
  }

  private move(event: PointerEvent): void {
    const { gesture, fingers, bench } = this;
    const { orbit, redraw } = this.viewport;
    const [before, now] = [fingers.get(event.pointerId), this.pixelOf(event)];
    if (!gesture || !before) return this.hover(this.jointAt(now));
    const { start, area, grip, hasMoved } = gesture;
    if (!hasMoved && gapOf(start, now) < CLICK_SLACK) return;
    gesture.hasMoved = true;
    fingers.set(event.pointerId, now);
    const shift: Pixel = [now[0] - before[0], now[1] - before[1]];
    const other = [...fingers.values()].find((finger) => finger !== now);

    if (other) {
      orbit.pan([shift[0] / 2, shift[1] / 2], area);
      orbit.zoomAt(other, gapOf(other, before) / (gapOf(other, now) || 1), area);
    } else if (grip) {
      if (!hasMoved) bench.update({ joint: grip.joint, tab: "pose" });
      reachFor(bench, orbit.pointAtDepthOf(grip.point, now, area), hasMoved);
    } else if (gesture.pans) {
      orbit.pan(shift, area);
    } else {
      orbit.turn(shift);
    }
    redraw();
  }

  private release(event: PointerEvent, isLifted: boolean): void {
    if (!this.fingers.delete(event.pointerId) || this.fingers.size > 0) return;
    const isClick = isLifted && event.button === 0 && this.gesture?.hasMoved === false;
    this.gesture = undefined;
    if (isClick) this.click(this.pixelOf(event), event.shiftKey);
  }

  private click(pixel: Pixel, isShifted: boolean): void {
    const { bench, viewport } = this;
    const joint = this.jointAt(pixel);
    if (joint !== undefined) return (isShifted ? chooseBase : chooseJoint)(bench, joint);
    const pane = viewport.paneAt(pixel);
    const mesh = pane?.view.surface?.posed;
    const hit = pane && mesh && pickSurface(mesh, viewport.orbit.rayThrough(pixel, pane.area));
    if (!hit) bench.update({ joint: undefined, probe: undefined });
    else if (pane.view.pane.character === bench.active?.character) clickSurface(bench, hit);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixel = this.pixelOf(event);
    const area = this.viewport.paneAt(pixel)?.area;
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
    if (area) this.viewport.orbit.zoomAt(pixel, Math.exp(pixels * ZOOM_PER_WHEEL_PIXEL), area);
    this.viewport.redraw();
  }

  private hover(joint: number | undefined): void {
    if (joint === this.viewport.hovered) return;
    this.viewport.hovered = joint;
    this.element.style.cursor = joint === undefined ? "" : "pointer";
    this.viewport.redraw();
  }

  /** Of joints that lie on one spot, the chosen one wins, and then the lowest in the tree. */
  private jointAt(pixel: Pixel): number | undefined {
    const pane = this.viewport.paneAt(pixel);
    if (!pane || pane.view.pane.character !== this.bench.active?.character) return undefined;
    const gaps = this.viewport
      .jointPixels(pane.view, pane.area)
      .map((each) => (each ? gapOf(each, pixel) : Infinity));
    const { joint: chosen } = this.bench.current;
    if (chosen !== undefined && gaps[chosen] <= JOINT_REACH / 2) return chosen;
    const least = Math.min(...gaps);
    return least <= JOINT_REACH ? gaps.lastIndexOf(least) : undefined;
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}

function gapOf(from: Pixel, to: Pixel): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}
