import type { Scene } from "@babylonjs/core/scene.js";
import { clamp } from "../../core/scalar";
import { worldToPixel, type View } from "../../roam/projection";
import type { Hotspot } from "./hotspots";
import { MarkerAtlas, MOST_LABELS, type Box } from "./marker-atlas";
import { MarkerMesh, type Patch } from "./marker-mesh";
import { markerRadius, MOST_MARKERS, type Sighting } from "./sightings";

/** What the markers show in one frame. */
interface MarkerFrame {
  view: View;
  /** Its size in its own pixels, in which every box here is measured. */
  canvas: { width: number; height: number };
  sightings: readonly Sighting[];
  /** The hotspot that is pointed at or open. */
  marked?: string;
  seen: ReadonlySet<string>;
  titleOf(hotspot: Hotspot): string;
  /** Seconds on the walkthrough's clock. */
  time: number;
}

const FADE_SECONDS = 0.25;
/** A marker is named from within this share of its range. */
const NAMING_SHARE = 0.5;
/** On a canvas of fewer CSS pixels along a side, names would hide the picture. */
const LEAST_SIDE_FOR_NAMES = 240;
const SEEN_OPACITY = 0.72;
/** In radii of a marker. */
const SIZE = { icon: 2.25, marked: 2.65, label: 2.05 };
/** However few pixels the canvas has been left with, a label can be read. */
const LEAST_LABEL_PIXELS = 22;

/** Marks hotspots in the world with an icon, and names the nearest. Each fades as it comes and goes. */
export class Markers {
  private readonly atlas: MarkerAtlas;
  private readonly mesh: MarkerMesh;
  private readonly icons = new Map<Hotspot, number>();
  private readonly labels = new Map<Hotspot, number>();
  private time = -Infinity;

  constructor(scene: Scene) {
    this.atlas = new MarkerAtlas(scene);
    this.mesh = new MarkerMesh(scene, this.atlas.texture, 2 * MOST_MARKERS + MOST_LABELS);
  }

  draw(frame: MarkerFrame): void {
    const { sightings, time } = frame;
    // A second frame at the same time, as on the manual clock, has no time to fade in.
    const change = time > this.time ? (time - this.time) / FADE_SECONDS : 1;
    this.time = time;
    fade(this.icons, new Set(sightings.map(({ hotspot }) => hotspot)), change);
    fade(this.labels, this.chooseLabels(frame), change);

    const icons = [...this.icons].slice(-2 * MOST_MARKERS).flatMap(([hotspot, shown]): Patch[] => {
      const to = iconBox(hotspot, frame);
      const isMarked = hotspot.id === frame.marked;
      const opacity = shown * (frame.seen.has(hotspot.id) && !isMarked ? SEEN_OPACITY : 1);
      return to
        ? [{ from: this.atlas.icon(hotspot.entry.kind, isMarked, to[3]), to, opacity }]
        : [];
    });
    const labels = [...this.labels].slice(-MOST_LABELS).flatMap(([hotspot, opacity]): Patch[] => {
      const to = this.labelBox(hotspot, frame);
      return to ? [{ from: this.atlas.label(frame.titleOf(hotspot), to[3]), to, opacity }] : [];
    });
    this.mesh.show([...icons, ...labels], frame.canvas);
  }

  /** The marked one, and then the nearest that cover no other label and no icon. */
  private chooseLabels(frame: MarkerFrame): Set<Hotspot> {
    const { sightings, marked, view } = frame;
    const share = Math.min(view.width, view.height) < LEAST_SIDE_FOR_NAMES ? 0 : NAMING_SHARE;
    const wanted = [
      ...sightings.filter(({ hotspot }) => hotspot.id === marked),
      ...sightings.filter(({ hotspot, metres }) => metres < hotspot.range * share),
    ];
    const taken = sightings.flatMap(({ hotspot }) => [iconBox(hotspot, frame)]);
    const chosen = new Set<Hotspot>();
    for (const { hotspot } of wanted) {
      const box = chosen.size < MOST_LABELS && this.labelBox(hotspot, frame);
      if (!box) continue;
      if (hotspot.id !== marked && taken.some((other) => other && overlap(box, other))) continue;
      chosen.add(hotspot);
      taken.push(box);
    }
    return chosen;
  }

  /** Under the icon, and inside the canvas. */
  private labelBox(hotspot: Hotspot, frame: MarkerFrame): Box | undefined {
    const icon = iconBox(hotspot, frame);
    if (!icon) return undefined;
    const height = Math.max(pixelsIn(SIZE.label, frame), LEAST_LABEL_PIXELS);
    const width = this.atlas.widthOf(frame.titleOf(hotspot), height);
    const centred = Math.round(icon[0] + (icon[2] - width) / 2);
    const left = clamp(centred, 0, Math.max(frame.canvas.width - width, 0));
    return [left, icon[1] + icon[3], width, height];
  }
}

/** Boxes lie on whole pixels, so that nothing is smeared across two. */
function iconBox({ id, position }: Hotspot, frame: MarkerFrame): Box | undefined {
  const pixel = worldToPixel(frame.view, position);
  if (!pixel) return undefined;
  const side = pixelsIn(id === frame.marked ? SIZE.marked : SIZE.icon, frame);
  const [left, top] = pixel.map((each) => Math.round(each * pixelRatioOf(frame) - side / 2));
  return [left, top, side, side];
}

function pixelsIn(radii: number, frame: MarkerFrame): number {
  return Math.round(radii * markerRadius(frame.view) * pixelRatioOf(frame));
}

/** The canvas's pixels to a CSS pixel. A hidden element has no height. */
function pixelRatioOf({ canvas, view }: MarkerFrame): number {
  return view.height > 0 ? canvas.height / view.height : 1;
}

/** Brings the wanted towards an opacity of 1, and the others towards 0 and out of the map. */
function fade(opacities: Map<Hotspot, number>, wanted: Set<Hotspot>, change: number): void {
  for (const hotspot of new Set([...opacities.keys(), ...wanted])) {
    const opacity = (opacities.get(hotspot) ?? 0) + (wanted.has(hotspot) ? change : -change);
    if (opacity > 0) opacities.set(hotspot, Math.min(opacity, 1));
    else opacities.delete(hotspot);
  }
}

function overlap(first: Box, second: Box): boolean {
  return [0, 1].every(
    (axis) =>
      first[axis] < second[axis] + second[axis + 2] && second[axis] < first[axis] + first[axis + 2],
  );
}
