import { RADIANS_PER_DEGREE } from "../../src/core/geometry";
import type { Colour } from "./colour";
import { times } from "./curve";
import type { Finish } from "./material";
import { edit, merge, paint, place, vertexAt, type Placement, type Shape } from "./shape";
import { mix, subtract, type Vec3 } from "./vector";

/** What a surface does: what it stops, whether it casts shadows, and whether it is seen. */
export const ROLES = {
  solid: { collide: true, shadow: true, visible: true },
  floor: { collide: true, shadow: false, visible: true },
  soft: { collide: false, shadow: true, visible: true },
  ornament: { collide: false, shadow: false, visible: true },
  proxy: { collide: true, shadow: false, visible: false },
  barrier: { collide: "bodies", shadow: false, visible: false },
};

export type Role = keyof typeof ROLES;

/** A finish, with how the things made of it behave. */
export interface Stuff extends Finish {
  role: Role;
  /** How dark baked occlusion makes it in a closed corner, from 0 to 1. */
  occlusion: number;
  /** Lamps light it from behind as well, as they do a leaf. Default false. */
  translucent?: boolean;
  /** Water reflects it, which costs a draw. Default true. */
  reflect?: boolean;
}

export interface Part {
  stuff: Stuff;
  role: Role;
  shape: Shape;
}

/** A light that is baked into the vertices round it. */
export interface Lamp {
  position: Vec3;
  colour: Colour;
  candela: number;
}

/** Anything that stands in a scene. Props join by putting their lists together. */
export type Prop = (Part | Lamp)[];

/** Shapes in one stuff. With no `tint` they keep their colours. */
export function made(stuff: Stuff, shapes: Shape | Shape[], tint?: Colour): Part {
  const shape = merge(shapes);
  return { stuff, role: stuff.role, shape: tint ? paint(shape, tint) : shape };
}

/** A lamp's strength goes with the area of what is scaled. */
export function put(prop: Prop, placement: Placement): Prop {
  const area = typeof placement.size === "number" ? placement.size ** 2 : 1;
  return prop.map((piece) => {
    if ("shape" in piece) return { ...piece, shape: place(piece.shape, placement) };
    const marker = place({ vertices: [vertexAt(piece.position)], triangles: [] }, placement);
    return { ...piece, position: marker.vertices[0].position, candela: piece.candela * area };
  });
}

/** Stands a prop at a point, turned `yaw` degrees anticlockwise as seen from above. */
export function stand(prop: Prop, at: Vec3, yaw = 0): Prop {
  return put(prop, { at, angles: [0, yaw, 0] });
}

/** Stands a prop, which is made along X for a given level length, between two points. */
export function between(from: Vec3, to: Vec3, make: (length: number) => Prop): Prop {
  const [x, , z] = subtract(to, from);
  return stand(make(Math.hypot(x, z)), mix(from, to, 0.5), Math.atan2(-z, x) / RADIANS_PER_DEGREE);
}

/** `count` copies, evenly turned about the Y axis. */
export function inRing(count: number, prop: Prop): Prop {
  return times(count, (index) => stand(prop, [0, 0, 0], (360 * index) / count)).flat();
}

/** Changes every part of a prop, and leaves its lamps. */
export function editParts(prop: Prop, change: (part: Part) => Partial<Part>): Prop {
  return prop.map((piece) => ("shape" in piece ? { ...piece, ...change(piece) } : piece));
}

/** Lets a prop move in the wind, each point by its share from 0 to 1. */
export function swaying(prop: Prop, share: (position: Vec3) => number): Prop {
  return editParts(prop, ({ shape }) => ({
    shape: edit(shape, ({ position }) => ({ sway: share(position) })),
  }));
}
