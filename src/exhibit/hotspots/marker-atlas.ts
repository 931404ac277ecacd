import { Constants } from "@babylonjs/core/Engines/constants.js";
import "@babylonjs/core/Engines/Extensions/engine.dynamicTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { AdvancedDynamicTexture } from "@babylonjs/gui/2D/advancedDynamicTexture.js";
import { Control } from "@babylonjs/gui/2D/controls/control.js";
import { Ellipse } from "@babylonjs/gui/2D/controls/ellipse.js";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.js";
import { TextBlock } from "@babylonjs/gui/2D/controls/textBlock.js";
import type { HotspotKind } from "../status";

/** Left, top, width and height. */
export type Box = [number, number, number, number];

/** In texels. A picture is painted as large as it is shown, up to the size of its cell. */
export const ATLAS = { width: 1024, height: 512 };
const CELL = { icon: 128, label: 96 };
export const MOST_LABELS = 4;
/** As shares of a picture's height. The margin keeps it from bleeding into the next. */
const SHARE = { margin: 0.07, rim: 0.055, font: 0.48, padding: 0.33 };
const FONT = { fontFamily: "system-ui, sans-serif", fontWeight: "500" };
/** Babylon's `TextWrapping.Ellipsis`, a const enum that cannot be imported. */
const ELLIPSIS = 2;
const INK = "rgba(12, 14, 22, 0.97)";
const GOLD = "#ffd9a0";

/** Strokes on a square of 24. */
const GLYPHS: Record<HotspotKind, string> = {
  text: "M12 11v6M12 7v.01",
  image: "M6 7h12v10H6zM6.5 15l3.5-4 3 3.5 2-2 2.5 2.5",
  audio: "M6.5 11v2M10 7.5v9M14 9.5v5M17.5 11v2",
  video: "M9.5 7.5v9l7.5-4.5z",
};
const GLYPH_SQUARE = 24;
const KINDS = Object.keys(GLYPHS);

class Glyph extends Control {
  constructor(private readonly strokes: string) {
    super();
  }

  /** Babylon's hook for a control's own drawing. */
  override _draw(drawing: unknown): void {
    const context = drawing as CanvasRenderingContext2D;
    const { left, top, width } = this._currentMeasure;
    context.save();
    context.translate(left, top);
    context.scale(width / GLYPH_SQUARE, width / GLYPH_SQUARE);
    Object.assign(context, { strokeStyle: "white", lineWidth: 2 });
    Object.assign(context, { lineCap: "round", lineJoin: "round" });
    context.stroke(new Path2D(this.strokes));
    context.restore();
  }
}

interface LabelCell {
  pill: Rectangle;
  text: TextBlock;
  box: Box;
}

/**
 * One GUI texture that holds the markers' icons, and the few labels that are showing. Each is
 * painted texel for pixel, since a picture that is shrunk onto the canvas goes soft.
 */
export class MarkerAtlas {
  readonly texture: AdvancedDynamicTexture;
  /** Two for each kind: the plain one, then the marked one. */
  private readonly discs: Ellipse[];
  /** The least lately used first. */
  private labels: LabelCell[];

  constructor(scene: Scene) {
    const sampling = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
    const { width, height } = ATLAS;
    this.texture = new AdvancedDynamicTexture("hotspots", width, height, scene, false, sampling);
    const glyphs = Object.values(GLYPHS).flatMap((strokes) => [strokes, strokes]);
    this.discs = glyphs.map((strokes) => {
      const disc = Object.assign(new Ellipse(), { background: INK, color: GOLD, isVisible: false });
      this.texture.addControl(disc.addControl(new Glyph(strokes)));
      return disc;
    });
    this.labels = Array.from({ length: MOST_LABELS }, (_, index) => {
      const pill = Object.assign(new Rectangle(), { background: INK, isVisible: false });
      const text = Object.assign(new TextBlock(), FONT, { color: "white" });
      pill.thickness = 0;
      text.textWrapping = ELLIPSIS;
      this.texture.addControl(pill.addControl(text));
      return { pill, text, box: [0, CELL.icon + index * CELL.label, 0, 0] };
    });
  }

  /** Where an icon is painted that is shown `pixels` across. */
  icon(kind: HotspotKind, isMarked: boolean, pixels: number): Box {
    const index = 2 * KINDS.indexOf(kind) + Number(isMarked);
    const side = Math.min(pixels, CELL.icon);
    const box: Box = [index * CELL.icon, 0, side, side];
    this.discs[index].thickness = side * SHARE.rim;
    place(this.discs[index], box);
    return box;
  }

  /** The pixels across a label that is shown `pixels` high. */
  widthOf(words: string, pixels: number): number {
    const height = Math.min(pixels, CELL.label);
    const context = this.texture.getContext();
    context.font = `${FONT.fontWeight} ${fontSizeFor(height)}px ${FONT.fontFamily}`;
    const sides = 2 * height * (SHARE.padding + SHARE.margin);
    const widest = (height * ATLAS.width) / CELL.label;
    const width = Math.min(context.measureText(words).width + sides, widest);
    return Math.floor((width * pixels) / height);
  }

  /** Where these words are written. Those that are not yet take the place of the longest unused. */
  label(words: string, pixels: number): Box {
    const cell = this.labels.find(({ text }) => text.text === words) ?? this.labels[0];
    this.labels = [...this.labels.filter((other) => other !== cell), cell];
    const { pill, text, box } = cell;
    const height = Math.min(pixels, CELL.label);
    if (text.text === words && box[3] === height) return box;
    text.text = words;
    text.fontSize = fontSizeFor(height);
    text.paddingLeftInPixels = text.paddingRightInPixels = Math.floor((height * SHARE.padding) / 2);
    cell.box = [box[0], box[1], this.widthOf(words, height), height];
    pill.cornerRadius = height / 2;
    place(pill, cell.box);
    return cell.box;
  }
}

function fontSizeFor(labelHeight: number): number {
  return Math.round(labelHeight * SHARE.font);
}

/** A control is painted again only if this changes it. */
function place(control: Control, [left, top, width, height]: Box): void {
  const margin = Math.ceil(height * SHARE.margin);
  control.isVisible = true;
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = left + margin;
  control.topInPixels = top + margin;
  control.widthInPixels = width - 2 * margin;
  control.heightInPixels = height - 2 * margin;
}
