import type { Colour } from "./colour";
import { times } from "./curve";
import type { Finish } from "./material";
import { merge, paint, place, vertexAt, type Placement, type Shape } from "./shape";
import type { Vec3 } from "./vector";

/**
 * What a surface does besides being seen. A solid one is walked on and casts shadows; a soft one
 * only casts shadows; a backdrop does neither.
 */
export type Role = "solid" | "soft" | "backdrop";

/** A finish, with how the things made of it behave. */
export interface Stuff extends Finish {
  role: Role;
  /** How dark baked occlusion makes it in a closed corner, from 0 to 1. */
  occlusion: number;
}

export interface Part {
  stuff: Stuff;
  role: Role;
  shape: Shape;
}

export interface Lamp {
  position: Vec3;
  colour: Colour;
  candela: number;
  /** Metres beyond which it lights nothing. */
  range: number;
}

/** Anything that stands in a scene. Props join by putting their lists together. */
export type Prop = (Part | Lamp)[];

/** Shapes in one stuff. With no `tint` they keep their colours. */
export function made(stuff: Stuff, shapes: Shape | Shape[], tint?: Colour): Part {
  const shape = merge(shapes);
  return { stuff, role: stuff.role, shape: tint ? paint(shape, tint) : shape };
}

export function put(prop: Prop, placement: Placement): Prop {
  return prop.map((piece) => {
    if ("shape" in piece) return { ...piece, shape: place(piece.shape, placement) };
    const marker = place({ vertices: [vertexAt(piece.position)], triangles: [] }, placement);
    return { ...piece, position: marker.vertices[0].position };
  });
}

/** Stands a prop at a point, turned `yaw` degrees anticlockwise as seen from above. */
export function stand(prop: Prop, at: Vec3, yaw = 0): Prop {
  return put(prop, { at, angles: [0, yaw, 0] });
}

/** `count` copies, evenly turned about the Y axis. */
export function inRing(count: number, prop: Prop): Prop {
  return times(count, (index) => stand(prop, [0, 0, 0], (360 * index) / count)).flat();
}

export function withRole(role: Role, prop: Prop): Prop {
  return prop.map((piece) => ("shape" in piece ? { ...piece, role } : piece));
}
