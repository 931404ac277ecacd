import { pixelDistance, pixelsPerMetre, type Pixel } from "../../roam/projection";
import { titleOf } from "../catalogue";
import { nameAt } from "../commands/rename";
import { isSamePath } from "../document/json-edit";
import type { PlacedPoint } from "../document/points";
import type { Editor } from "../editor";
import { freeDrag, type Drag, type DragStart } from "./drags";
import { floats } from "./markers";
import { pickBody } from "./picking";
import { spotAt, type Spot } from "./spot";

/** What a press does until it is let go. */
interface Gesture {
  /** Called once the pointer has gone further than a click does. */
  move(pixel: Pixel, by: Pixel, event: PointerEvent): void;
  click?(): void;
  end?(): void;
}

const CLICK_PIXELS = 4;
const DEGREES_PER_PIXEL = { orbit: 0.3, look: 0.2 };
const ZOOM_PER_WHEEL_PIXEL = 0.0016;
/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_GAIN = 6;
const LINE_PIXELS = 33;
const BUTTONS = { middle: 1, right: 2 };

/** The mouse, pen or finger on the editor's view. It steers the camera, and holds handles. */
export class ViewPointer {
  private held?: { id: number; first: Pixel; last: Pixel; hasMoved: boolean; gesture: Gesture };

  constructor(
    private readonly editor: Editor,
    private readonly surface: () => HTMLElement,
  ) {}

  pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = this.surface().getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  spotUnder(event: MouseEvent): Spot {
    const { live } = this.editor;
    return spotAt(live.screen, this.pixelOf(event), live.surfaces);
  }

  /** A press on the scene itself. */
  press(event: PointerEvent): void {
    const { editor } = this;
    const { live, document, current } = editor;
    const isPlain = event.button === 0 && !event.shiftKey && !event.altKey;
    const canPick = isPlain && !current.placing && live.view;
    const picked = canPick
      ? pickBody(canPick, document.data, live.screen, this.pixelOf(event))
      : undefined;
    const select = (): void => editor.select(picked?.entry, picked?.placed?.path);
    if (picked?.placed && current.selection && isSamePath(picked.entry, current.selection)) {
      select();
      return this.hold(event, picked.placed, "Move", freeDrag);
    }
    const spot = this.spotUnder(event);
    const click = current.placing ? () => editor.place(spot) : select;
    this.begin(event, { move: this.steering(event, spot), click: isPlain ? click : undefined });
  }

  /** A press on a handle of the selection. */
  hold(
    event: PointerEvent,
    placed: PlacedPoint,
    verb: string,
    create: (start: DragStart) => Drag,
  ): void {
    const { document, live, current } = this.editor;
    const entry = placed.path.slice(0, 2);
    const drag = create({
      view: live.screen,
      pixel: this.pixelOf(event),
      placed,
      surfaces: current.snapsToSurfaces ? live.surfaces : undefined,
      prop: entry[0] === "props" ? nameAt(document.data, entry) : undefined,
      floats: floats(placed),
    });
    const label = `${verb} ${entry[0] === "spawn" ? "the start" : titleOf(document.data, entry)}`;
    this.begin(event, {
      move: (pixel, _by, { ctrlKey, metaKey }) => {
        const change = drag(pixel, ctrlKey || metaKey);
        if (change) this.editor.setPlacing(change, label, true);
      },
      end: () => document.finish(),
    });
  }

  move(event: PointerEvent): void {
    const { held } = this;
    if (held?.id !== event.pointerId) return;
    const pixel = this.pixelOf(event);
    held.hasMoved ||= pixelDistance(pixel, held.first) > CLICK_PIXELS;
    if (!held.hasMoved) return;
    held.gesture.move(pixel, [pixel[0] - held.last[0], pixel[1] - held.last[1]], event);
    held.last = pixel;
  }

  release(event: PointerEvent): void {
    const { held } = this;
    if (held?.id !== event.pointerId) return;
    this.held = undefined;
    if (!held.hasMoved && event.type === "pointerup") held.gesture.click?.();
    held.gesture.end?.();
  }

  /** Puts back whatever is held. False if nothing is. */
  cancel(): boolean {
    if (!this.held) return false;
    this.held = undefined;
    this.editor.document.cancel();
    return true;
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    const gain = ZOOM_PER_WHEEL_PIXEL * (event.ctrlKey ? PINCH_GAIN : 1);
    this.editor.camera.zoom(this.spotUnder(event).point, Math.exp(pixels * gain));
  }

  private begin(event: PointerEvent, gesture: Gesture): void {
    event.stopPropagation();
    if (this.held) return;
    const pixel = this.pixelOf(event);
    this.held = { id: event.pointerId, first: pixel, last: pixel, hasMoved: false, gesture };
    this.surface().setPointerCapture(event.pointerId);
  }

  private steering(event: PointerEvent, { point, hit }: Spot): Gesture["move"] {
    const { camera, live } = this.editor;
    if (camera.isPlan || event.shiftKey || event.button === BUTTONS.middle) {
      const metres = 1 / pixelsPerMetre(live.screen, point);
      return (_pixel, [x, y]) => camera.shift(-x * metres, y * metres);
    }
    if (event.button === BUTTONS.right || !hit) {
      const { look } = DEGREES_PER_PIXEL;
      return (_pixel, [x, y]) => camera.look({ heading: -x * look, pitch: -y * look });
    }
    const { orbit } = DEGREES_PER_PIXEL;
    return (_pixel, [x, y]) =>
      camera.orbit(point, { heading: -x * orbit, pitch: -y * orbit }, live.cast);
  }
}
