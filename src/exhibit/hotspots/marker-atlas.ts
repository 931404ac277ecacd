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

/** All sizes are in texels. */
export const ATLAS = { width: 1024, height: 512 };
export const MOST_LABELS = 4;
const ICON = 128;
const LABEL = { row: 96, height: 80, padding: 32, fontSize: 46, margin: 8 };
const FONT = { fontFamily: "system-ui, sans-serif", fontSize: LABEL.fontSize, fontWeight: "500" };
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

/** One GUI texture that holds the markers' icons, and the few labels that are showing. */
export class MarkerAtlas {
  readonly texture: AdvancedDynamicTexture;
  /** The least lately used first. */
  private rows: { pill: Rectangle; text: TextBlock; box: Box }[];

  constructor(scene: Scene) {
    const sampling = Constants.TEXTURE_TRILINEAR_SAMPLINGMODE;
    const { width, height } = ATLAS;
    this.texture = new AdvancedDynamicTexture("hotspots", width, height, scene, true, sampling);
    for (const [index, strokes] of Object.values(GLYPHS).entries()) {
      const disc = Object.assign(new Ellipse(), { background: INK, color: GOLD, thickness: 7 });
      disc.addControl(new Glyph(strokes));
      this.place(disc, [index * ICON, 0, ICON, ICON]);
      this.texture.addControl(disc);
    }
    this.rows = Array.from({ length: MOST_LABELS }, (_, index) => {
      const pill = Object.assign(new Rectangle(), { background: INK, thickness: 0 });
      const text = Object.assign(new TextBlock(), FONT, { color: "white" });
      pill.cornerRadius = LABEL.height / 2;
      text.paddingLeftInPixels = text.paddingRightInPixels = LABEL.padding / 2;
      text.textWrapping = ELLIPSIS;
      pill.addControl(text);
      const box: Box = [0, ICON + index * LABEL.row, LABEL.row, LABEL.row];
      this.place(pill, box);
      this.texture.addControl(pill);
      return { pill, text, box };
    });
  }

  icon(kind: HotspotKind): Box {
    return [KINDS.indexOf(kind) * ICON, 0, ICON, ICON];
  }

  /** A label's width for each unit of its height. */
  aspectOf(words: string): number {
    const context = this.texture.getContext();
    context.font = `${FONT.fontWeight} ${FONT.fontSize}px ${FONT.fontFamily}`;
    const width = Math.ceil(context.measureText(words).width) + 2 * (LABEL.padding + LABEL.margin);
    return Math.min(width, ATLAS.width) / LABEL.row;
  }

  /** Where these words are written. Those that are not yet take the place of the longest unused. */
  label(words: string): Box {
    const row = this.rows.find(({ text }) => text.text === words) ?? this.rows[0];
    this.rows = [...this.rows.filter((other) => other !== row), row];
    if (row.text.text !== words) {
      row.text.text = words;
      row.box[2] = this.aspectOf(words) * LABEL.row;
      this.place(row.pill, row.box);
    }
    return row.box;
  }

  /** The margin keeps one picture from bleeding into the next when the texture is shrunk. */
  private place(control: Control, [left, top, width, height]: Box): void {
    control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
    control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
    control.leftInPixels = left + LABEL.margin;
    control.topInPixels = top + LABEL.margin;
    control.widthInPixels = width - 2 * LABEL.margin;
    control.heightInPixels = height - 2 * LABEL.margin;
  }
}
