import { BufferAttribute, BufferGeometry, DoubleSide, Ray } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { times } from "./curve";
import type { Shape, Vertex } from "./shape";
import { add, facing, rotate, scale, type Vec3 } from "./vector";

const RAYS = 20;
/** Metres. Nothing further away shades a point. */
const REACH = 1.8;
/** Rays start this far off the surface, in metres, to clear it. */
const CLEARANCE = 0.025;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * Ambient occlusion among the triangles of `occluders`. The result tells how enclosed a vertex is,
 * from 0 in the open to 1. Every vertex casts the same fan of rays, so even surfaces stay even.
 */
export function createOcclusion(occluders: Shape): (vertex: Vertex) => number {
  const positions = new Float32Array(occluders.vertices.flatMap(({ position }) => position));
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setIndex(occluders.triangles.flat());
  const tree = new MeshBVH(geometry);
  const fan = cosineFan();
  const ray = new Ray();

  const measure = ({ position, normal }: Vertex): number => {
    const frame = facing(normal, Math.abs(normal[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0]);
    ray.origin.fromArray(add(position, scale(normal, CLEARANCE)));
    let blocked = 0;
    for (const direction of fan) {
      ray.direction.fromArray(rotate(direction, frame));
      const hit = tree.raycastFirst(ray, DoubleSide, 0, REACH);
      if (hit) blocked += 1 - (hit.distance / REACH) ** 2;
    }
    return blocked / RAYS;
  };

  // Most vertices have twins, which differ only in colour or texture coordinates.
  const known = new Map<string, number>();
  return (vertex) => {
    const key = [...scale(vertex.position, 50), ...scale(vertex.normal, 2)].map(Math.round).join();
    const occlusion = known.get(key) ?? measure(vertex);
    known.set(key, occlusion);
    return occlusion;
  };
}

/** Directions about +Z in a sunflower spiral, as dense as the light that they stand for. */
function cosineFan(): Vec3[] {
  return times(RAYS, (index) => {
    const spread = Math.sqrt((index + 0.5) / RAYS);
    const angle = index * GOLDEN_ANGLE;
    return [Math.cos(angle) * spread, Math.sin(angle) * spread, Math.sqrt(1 - spread ** 2)];
  });
}
