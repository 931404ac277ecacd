import { MESH_TRIANGLE_FLOATS, Shape, type LayerParameters } from "../storage/layer-parameters";
import { TURN, type StepVector } from "../step-vector";
import { Roll, type Dice } from "./dice";

/** A birthplace on an emitter, in the effect's own axes, and the unit vector that leads away. */
export interface Spot {
  readonly position: StepVector;
  readonly outward: StepVector;
}

/** Picks a spot, evenly over the length, area or volume of the layer's shape. */
export function pickSpot(spot: Spot, layer: LayerParameters, dice: Dice, serial: number): void {
  const { position, outward } = spot;
  const { shape, extent, jets } = layer;
  const first = dice.units[Roll.place];
  const second = dice.units[Roll.place + 1];
  const third = dice.units[Roll.place + 2];
  if (shape === Shape.mesh && layer.mesh) {
    pickOnMesh(spot, layer, layer.mesh, dice);
    return;
  }
  if (shape === Shape.box || shape === Shape.line) {
    const along = jets > 1 && shape === Shape.line ? (serial % jets) / (jets - 1) : first;
    position[0] = (along - 0.5) * extent[0];
    position[1] = (second - 0.5) * extent[1];
    position[2] = (third - 0.5) * extent[2];
    const distance = Math.sqrt(position[0] ** 2 + position[1] ** 2 + position[2] ** 2) || 1;
    for (let axis = 0; axis < 3; axis++) outward[axis] = position[axis] / distance;
    return;
  }

  const outer = extent[0];
  const inner = extent[2];
  const angle = TURN * (jets > 0 ? (serial % jets) / jets : first);
  const round = shape === Shape.sphere || shape === Shape.point;
  const rise = round ? 2 * third - 1 : 0;
  const level = Math.sqrt(1 - rise * rise);
  outward[0] = Math.cos(angle) * level;
  outward[1] = rise;
  outward[2] = -Math.sin(angle) * level;

  const taper = shape === Shape.cone ? Math.cbrt(third) : 1;
  const distance = round
    ? Math.cbrt(inner * inner * inner * (1 - second) + outer * outer * outer * second)
    : Math.sqrt(inner * inner * (1 - second) + outer * outer * second) * taper;
  position[0] = outward[0] * distance;
  position[1] = outward[1] * distance + (1 - taper) * extent[1];
  position[2] = outward[2] * distance;
}

function pickOnMesh(spot: Spot, layer: LayerParameters, mesh: Float32Array, dice: Dice): void {
  let low = 0;
  let high = mesh.length / MESH_TRIANGLE_FLOATS - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (mesh[middle * MESH_TRIANGLE_FLOATS] > dice.units[Roll.place]) high = middle;
    else low = middle + 1;
  }
  const root = Math.sqrt(dice.units[Roll.place + 1]);
  const alongSecond = root * dice.units[Roll.place + 2];
  const alongFirst = root - alongSecond;
  for (let axis = 0; axis < 3; axis++) {
    const at = low * MESH_TRIANGLE_FLOATS + 1 + axis;
    const onMesh = mesh[at] + mesh[at + 3] * alongFirst + mesh[at + 6] * alongSecond;
    spot.position[axis] = onMesh * layer.extent[0];
    spot.outward[axis] = mesh[at + 9];
  }
}
