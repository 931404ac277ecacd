import { boundsOf, type Bounds, type TriangleSoup, type Vec3 } from "../../core/geometry";
import { addScaled, cross, dot, mix, scale, subtract, unit, UP } from "../../core/vector";
import { CollisionWorld, type Hit } from "../../navigation/collision-world";
import { loadHavok } from "../../navigation/load-havok";
import { prepareSoup } from "../../navigation/prepare-soup";
import type { Ray } from "../../roam/projection";
import { Surfaces } from "../../roam/surfaces";
import { isSolid } from "../../scene-file/sections/scenery";
import { pointOn, type Copy } from "../../stage/scenery/placing/copies";
import type { PropModel } from "../../stage/scenery/props/prop-model";
import { Lifetime } from "../lifetime";
import type { Follower } from "./follower";

export interface ProbeHit extends Hit {
  /** The prop that was hit, and which of its copies. */
  prop?: { id: string; copy: number };
}

const REACH_METRES = 1e6;

/** Finds the surface along a ray in a scene that is being edited, with props where they now are. */
export class Probe {
  private surfaces: Surfaces;
  private readonly boxes = new WeakMap<PropModel, Bounds>();

  constructor(private readonly follower: Follower) {
    const { props, trees } = follower.built.scene;
    this.surfaces = new Surfaces(follower.visit.parts.site.world);
    // The visit's own world holds solid scenery where it was, and serves only until this is made.
    if ([...props, ...trees].some(isSolid)) this.makeBareWorld().catch(() => undefined);
  }

  /** The environment and water, without scenery. */
  castBare(ray: Ray, reach = REACH_METRES): Hit | undefined {
    const { project, site } = this.follower.visit.parts;
    this.surfaces.water = project.scene.water;
    const hit = this.surfaces.cast(ray, reach);
    if (hit || !site.ground) return hit;
    const distance = (site.ground.center[1] - ray.origin[1]) / ray.direction[1];
    if (!(distance > 0 && distance < Math.min(reach, site.ground.size))) return undefined;
    return { distance, point: addScaled(ray.origin, ray.direction, distance), normal: [...UP] };
  }

  /** @param except The id of a prop to look through. */
  cast(ray: Ray, except?: string): ProbeHit | undefined {
    let nearest: ProbeHit | undefined = this.castBare(ray);
    for (const [id, { levels, copies }] of this.follower.scenery.props) {
      if (id === except) continue;
      copies.forEach((copy, index) => {
        const hit = this.castAtCopy(ray, levels[0].model, copy, nearest?.distance ?? REACH_METRES);
        if (hit) nearest = { ...hit, prop: { id, copy: index } };
      });
    }
    return nearest;
  }

  /** The box round a prop's model, about the point that it stands on. */
  boxOf(model: PropModel): Bounds {
    const box = this.boxes.get(model) ?? boxOfParts(model);
    this.boxes.set(model, box);
    return box;
  }

  private castAtCopy(ray: Ray, model: PropModel, copy: Copy, reach: number): Hit | undefined {
    const back = { ...copy, position: [0, 0, 0] as Vec3, turn: -copy.turn, size: 1 / copy.size };
    // Its direction is not of unit length, so distances along it are still in world metres.
    const local = {
      origin: pointOn(back, subtract(ray.origin, copy.position)),
      direction: pointOn(back, ray.direction),
    };
    if (!entersBox(local, this.boxOf(model), reach)) return undefined;
    let nearest: Hit | undefined;
    for (const { columns, indices } of model.parts) {
      const soup = { positions: columns.position, indices };
      nearest = castAtSoup(local, soup, nearest?.distance ?? reach) ?? nearest;
    }
    if (!nearest) return undefined;
    const normal = pointOn({ ...back, turn: copy.turn, size: 1 }, nearest.normal);
    return { distance: nearest.distance, point: pointOn(copy, nearest.point), normal };
  }

  private async makeBareWorld(): Promise<void> {
    const { stage, environment, site } = this.follower.visit.parts;
    const life = new Lifetime(stage.scene);
    const [havok, soup] = await Promise.all([
      loadHavok(),
      prepareSoup(environment.triangles, life.signal),
    ]);
    const world = life.own(new CollisionWorld(havok, mix(site.focus.min, site.focus.max, 1 / 2)));
    await world.add(soup, life.signal);
    this.surfaces = new Surfaces(world);
  }
}

function boxOfParts({ parts }: PropModel): Bounds {
  const boxes = parts.map(({ columns }) => boundsOf(columns.position));
  return boundsOf(boxes.flatMap(({ min, max }) => [...min, ...max]));
}

function entersBox({ origin, direction }: Ray, { min, max }: Bounds, reach: number): boolean {
  let [near, far] = [0, reach];
  for (let axis = 0; axis < 3; axis++) {
    const ends = [min, max].map((corner) => (corner[axis] - origin[axis]) / direction[axis]);
    near = Math.max(near, Math.min(...ends));
    far = Math.min(far, Math.max(...ends));
  }
  return !(near > far);
}

/** The nearest triangle, by the test of Möller and Trumbore. Its normal faces the ray's origin. */
function castAtSoup(ray: Ray, soup: TriangleSoup, reach: number): Hit | undefined {
  const { positions, indices } = soup;
  const corner = (index: number): Vec3 => {
    const start = 3 * indices[index];
    return [positions[start], positions[start + 1], positions[start + 2]];
  };
  let nearest: Hit | undefined;
  for (let first = 0; first < indices.length; first += 3) {
    const a = corner(first);
    const [ab, ac] = [subtract(corner(first + 1), a), subtract(corner(first + 2), a)];
    const fromA = subtract(ray.origin, a);
    const [p, q] = [cross(ray.direction, ac), cross(fromA, ab)];
    const determinant = dot(ab, p);
    const u = dot(fromA, p) / determinant;
    const v = dot(ray.direction, q) / determinant;
    const distance = dot(ac, q) / determinant;
    if (u >= 0 && v >= 0 && u + v <= 1 && distance > 0 && distance < (nearest?.distance ?? reach)) {
      const normal = scale(unit(cross(ab, ac)), Math.sign(determinant));
      nearest = { distance, point: addScaled(ray.origin, ray.direction, distance), normal };
    }
  }
  return nearest;
}
