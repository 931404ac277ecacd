import type {
  ContactPoint,
  HP_BodyId,
  HP_CollectorId,
  HP_ShapeId,
  HP_WorldId,
  Quaternion,
} from "@babylonjs/havok";
import { STEP_SECONDS } from "../core/clock";
import { type Bounds, boundsOf, type TriangleSoup, type Vec3 } from "../core/geometry";
import { nextTask } from "../core/slices";
import { add, addScaled, distance, dot, DOWN, subtract, unit } from "../core/vector";
import type { Capsule } from "./body";
import type { Havok } from "./load-havok";
import { compactSoup, windingOf } from "./soup";

/** Where a query met a surface. */
export interface Hit {
  /** Metres travelled before the touch. For `overlap`, the gap: negative by the depth inside. */
  distance: number;
  point: Vec3;
  /** A unit vector from the surface towards whatever met it, whichever way the triangle winds. */
  normal: Vec3;
  /** Set by `castRay` when the triangle winds clockwise as the ray sees it. */
  fromBehind?: boolean;
}

interface Part {
  body: HP_BodyId;
  shape: HP_ShapeId;
  soup: TriangleSoup;
}

/** Havok's time and memory grow faster than the mesh, so a large soup goes in as several. */
const TRIANGLES_PER_PART = 32_768;

const UNROTATED: Quaternion = [0, 0, 0, 1];
/** Havok's filter bits. */
const LAYER = { surface: 1, barrier: 2 };
const EVERY_LAYER = ~0;
const NO_BODY: HP_BodyId = [0n];

/**
 * The environment's triangles, solid from both sides. Surfaces stop everything; barriers stop only
 * bodies. All queries are in world metres.
 */
export class CollisionWorld {
  readonly bounds: Bounds = boundsOf([]);

  private readonly world: HP_WorldId;
  private readonly collector: HP_CollectorId;
  private readonly parts = new Map<bigint, Part>();
  private readonly probes = new Map<string, HP_ShapeId>();
  private disposed = false;

  /** @param origin A point amid the model. Havok's 32-bit numbers are measured from it. */
  constructor(
    private readonly havok: Havok,
    private readonly origin: Vec3,
  ) {
    this.world = havok.HP_World_Create()[1];
    this.collector = havok.HP_QueryCollector_Create(1)[1];
  }

  /** Adds triangles that have been through `prepareSoup`, letting the page breathe between parts. */
  async add(
    soup: TriangleSoup,
    signal?: AbortSignal,
    layer: keyof typeof LAYER = "surface",
  ): Promise<void> {
    for (let first = 0; first < soup.indices.length; first += TRIANGLES_PER_PART * 3) {
      if (first > 0) await nextTask();
      signal?.throwIfAborted();
      const triangles = soup.indices.subarray(first, first + TRIANGLES_PER_PART * 3);
      this.addPart(compactSoup(soup.positions, triangles), LAYER[layer]);
    }
    // Queries see a body only after a step.
    this.havok.HP_World_Step(this.world, STEP_SECONDS);
  }

  /** The first surface along a unit direction, within `reach` metres. */
  castRay(from: Vec3, direction: Readonly<Vec3>, reach: number): Hit | undefined {
    return this.cast(from, direction, reach, LAYER.surface);
  }

  /** Whether a surface or a barrier lies along a unit direction, within `reach` metres. */
  barsWay(from: Vec3, direction: Readonly<Vec3>, reach: number): boolean {
    return this.cast(from, direction, reach, EVERY_LAYER) !== undefined;
  }

  /** Whether no surface lies between two points. */
  isClear(from: Vec3, to: Vec3): boolean {
    return !this.castRay(from, unit(subtract(to, from)), distance(from, to));
  }

  /** The first surface straight down, within `reach` metres. Default: however far. */
  groundBelow(from: Vec3, reach = from[1] - this.bounds.min[1] + 1): Hit | undefined {
    return this.castRay(from, DOWN, reach);
  }

  /** The first touch of a capsule moved along a unit direction. One that starts touching hits at 0. */
  sweep(capsule: Capsule, from: Vec3, direction: Readonly<Vec3>, reach: number): Hit | undefined {
    if (this.disposed || !(reach > 0)) return undefined;
    const start = subtract(from, this.origin);
    this.havok.HP_World_ShapeCastWithCollector(this.world, this.collector, [
      this.probe(capsule),
      UNROTATED,
      start,
      addScaled(start, direction, reach),
      false,
      NO_BODY,
    ]);
    if (!this.hasHit()) return undefined;
    const result = this.havok.HP_QueryCollector_GetShapeCastResult(this.collector, 0)[1];
    return this.toHit(result[0] * reach, result[2]);
  }

  /** The surface deepest inside a capsule, or else the nearest within `margin` metres of it. */
  overlap(capsule: Capsule, at: Vec3, margin = 0): Hit | undefined {
    if (this.disposed) return undefined;
    this.havok.HP_World_ShapeProximityWithCollector(this.world, this.collector, [
      this.probe(capsule),
      subtract(at, this.origin),
      UNROTATED,
      margin,
      false,
      NO_BODY,
    ]);
    if (!this.hasHit()) return undefined;
    const result = this.havok.HP_QueryCollector_GetShapeProximityResult(this.collector, 0)[1];
    return this.toHit(result[0], result[2]);
  }

  /** Frees Havok's objects. Afterwards the world is empty. */
  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    for (const { body, shape } of this.parts.values()) {
      this.havok.HP_World_RemoveBody(this.world, body);
      this.havok.HP_Body_Release(body);
      this.havok.HP_Shape_Release(shape);
    }
    for (const shape of this.probes.values()) this.havok.HP_Shape_Release(shape);
    this.havok.HP_QueryCollector_Release(this.collector);
    this.havok.HP_World_Release(this.world);
  }

  private cast(
    from: Vec3,
    direction: Readonly<Vec3>,
    reach: number,
    layers: number,
  ): Hit | undefined {
    if (this.disposed || !(reach > 0)) return undefined;
    const start = subtract(from, this.origin);
    this.havok.HP_World_CastRayWithCollector(this.world, this.collector, [
      start,
      addScaled(start, direction, reach),
      [EVERY_LAYER, layers],
      false,
      NO_BODY,
    ]);
    if (!this.hasHit()) return undefined;
    const [fraction, contact] = this.havok.HP_QueryCollector_GetCastRayResult(this.collector, 0)[1];
    const [[body], , , , , triangle] = contact;
    const part = this.parts.get(body);
    const fromBehind = part && dot(windingOf(part.soup, triangle), direction) > 0;
    return { ...this.toHit(fraction * reach, contact), fromBehind };
  }

  private addPart(soup: TriangleSoup, layer: number): void {
    const { positions, indices } = soup;
    const { havok, origin } = this;
    const vertexAddress = havok._malloc(positions.byteLength);
    const indexAddress = havok._malloc(indices.byteLength);
    const centred = positions.map((value, index) => value - origin[index % 3]);
    havok.HEAPF32.set(centred, vertexAddress / Float32Array.BYTES_PER_ELEMENT);
    havok.HEAPU32.set(indices, indexAddress / Uint32Array.BYTES_PER_ELEMENT);
    const [, shape] = havok.HP_Shape_CreateMesh(
      vertexAddress,
      positions.length / 3,
      indexAddress,
      indices.length / 3,
    );
    havok._free(vertexAddress);
    havok._free(indexAddress);
    havok.HP_Shape_SetFilterInfo(shape, [layer, EVERY_LAYER]);

    const [, body] = havok.HP_Body_Create();
    havok.HP_Body_SetShape(body, shape);
    havok.HP_Body_SetMotionType(body, havok.MotionType.STATIC);
    havok.HP_World_AddBody(this.world, body, false);
    this.parts.set(body[0], { body, shape, soup });

    const { min, max } = boundsOf(positions);
    for (let axis = 0; axis < 3; axis++) {
      this.bounds.min[axis] = Math.min(this.bounds.min[axis], min[axis]);
      this.bounds.max[axis] = Math.max(this.bounds.max[axis], max[axis]);
    }
  }

  /** Havok's shape for a capsule, made once for each size. */
  private probe({ radius, bottom, top, passesBarriers = false }: Capsule): HP_ShapeId {
    const key = `${radius} ${bottom} ${top} ${passesBarriers}`;
    let shape = this.probes.get(key);
    if (!shape) {
      const lower: Vec3 = [0, bottom + radius, 0];
      const upper: Vec3 = [0, top - radius, 0];
      [, shape] =
        upper[1] > lower[1]
          ? this.havok.HP_Shape_CreateCapsule(lower, upper, radius)
          : this.havok.HP_Shape_CreateSphere(lower, radius);
      const layers = passesBarriers ? LAYER.surface : EVERY_LAYER;
      this.havok.HP_Shape_SetFilterInfo(shape, [EVERY_LAYER, layers]);
      this.probes.set(key, shape);
    }
    return shape;
  }

  private hasHit(): boolean {
    return this.havok.HP_QueryCollector_GetNumHits(this.collector)[1] > 0;
  }

  private toHit(metres: number, [, , , point, normal]: ContactPoint): Hit {
    return { distance: metres, point: add(point, this.origin), normal };
  }
}
