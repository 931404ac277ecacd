import { vec3 } from "gl-matrix";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import type { SpriteCells } from "../sprites/atlas";
import { bakeLook, LOOK_TEXELS } from "./look-row";
import type { Look } from "./schema";
import { toSpread } from "./values";

/** Where things are in the table of placed layers, in texels. Shaders get these as constants. */
export const LAYER_LAYOUT = {
  /** Its place in the table of looks, the mean and variance of its size, and its gain in light. */
  LAYER_LOOK: 0,
  /** The look's axis in the world, and what lengths are multiplied by. */
  LAYER_AXIS: 1,
  /** What times are multiplied by. */
  LAYER_TIME: 2,
  LAYER_TEXELS: 3,
  /** Layers in one row of the texture. */
  LAYERS_ACROSS: 64,
  /** Looks in one row of theirs. A look for every layer then fits in 2,048 texels each way. */
  LOOKS_ACROSS: 8,
  LOOK_TEXELS,
} as const;

const LAYER_FLOATS = LAYER_LAYOUT.LAYER_TEXELS * 4;
const LOOK_FLOATS = LOOK_TEXELS * 4;

/** How one layer of one placed effect is drawn. */
interface ShownLayer {
  look: Look;
  /** The effect's `color` setting. */
  color?: string;
  /** Degrees about +Y. */
  heading: number;
  scale: number;
  timeScale: number;
  /** Multiplies its light. */
  gain: number;
}

/** A baked look, which all layers with that look and colour share. */
interface BakedLook {
  look: Look;
  color?: string;
  place: number;
  users: number;
  /** Its sprite has not arrived. */
  waiting?: boolean;
}

function grown(array: Float32Array, length: number): Float32Array {
  let size = array.length;
  while (size < length) size *= 2;
  if (size === array.length) return array;
  const larger = new Float32Array(size);
  larger.set(array);
  return larger;
}

/** The two tables from which shaders work out how a particle looks, given its row and age. */
export class LookTable {
  layers: Float32Array = new Float32Array(LAYER_LAYOUT.LAYERS_ACROSS * LAYER_FLOATS);
  looks: Float32Array = new Float32Array(LAYER_LAYOUT.LOOKS_ACROSS * LOOK_FLOATS);
  /** Each rises whenever its table changes. */
  layersVersion = 0;
  looksVersion = 0;
  /** By look, and then by colour. */
  private readonly baked = new Map<Look, Map<string | undefined, BakedLook>>();
  private readonly freePlaces: number[] = [];
  private places = 0;
  private readonly byLayerRow = new Map<number, BakedLook>();

  constructor(private readonly cellsOf: (look: Look) => SpriteCells | undefined) {}

  /** Fills a layer's row or, with no layer, frees it. */
  set(row: number, layer: ShownLayer | undefined): void {
    const previous = this.byLayerRow.get(row);
    this.byLayerRow.delete(row);
    this.layers = grown(this.layers, (row + 1) * LAYER_FLOATS);
    this.layers.fill(0, row * LAYER_FLOATS, (row + 1) * LAYER_FLOATS);
    this.layersVersion++;
    const same = previous?.look === layer?.look && previous?.color === layer?.color;
    if (previous && --previous.users === 0 && !same) this.free(previous);
    if (layer) this.fill(row, layer);
  }

  /** Bakes again the looks that were waiting for a sprite, now that one has arrived. */
  refreshSprites(): void {
    for (const baked of this.byLayerRow.values()) if (baked.waiting) this.bake(baked);
  }

  private fill(row: number, layer: ShownLayer): void {
    const { look, scale } = layer;
    const baked = this.share(look, layer.color);
    baked.users++;
    this.byLayerRow.set(row, baked);
    const size = toSpread(look.size);
    const axis = vec3.normalize([0, 0, 0], look.axis) as Vec3;
    vec3.rotateY(axis, axis, [0, 0, 0], layer.heading * RADIANS_PER_DEGREE);
    const appearance = [baked.place, size.mean * scale, size.variance * scale, layer.gain];
    this.layers.set([...appearance, ...axis, scale, layer.timeScale], row * LAYER_FLOATS);
  }

  private share(look: Look, color: string | undefined): BakedLook {
    const colors = this.baked.get(look) ?? new Map<string | undefined, BakedLook>();
    const existing = colors.get(color);
    if (existing) return existing;
    const baked = { look, color, place: this.freePlaces.pop() ?? this.places++, users: 0 };
    this.baked.set(look, colors.set(color, baked));
    this.bake(baked);
    return baked;
  }

  private free({ look, color, place }: BakedLook): void {
    const colors = this.baked.get(look);
    colors?.delete(color);
    if (colors?.size === 0) this.baked.delete(look);
    this.freePlaces.push(place);
  }

  private bake(baked: BakedLook): void {
    const { look, color, place } = baked;
    const cells = this.cellsOf(look);
    baked.waiting = !cells;
    this.looks = grown(this.looks, (place + 1) * LOOK_FLOATS);
    this.looks.set(bakeLook(look, color, cells), place * LOOK_FLOATS);
    this.looksVersion++;
  }
}
