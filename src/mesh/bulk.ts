import type { Vec3 } from "../core/geometry";
import { centroid, distance, length, mix } from "../core/vector";
import { areaNormal } from "./polygon";
import { vectorAt, type TriangleMesh } from "./triangle-mesh";

/** How big a mesh is, in a way that a horn or a whisker hardly changes. */
interface Bulk {
  area: number;
  /** The mean of its surface's points. */
  centre: Vec3;
  /** The root of their mean square distance from there. */
  radius: number;
}

export function measureBulk({ positions, indices }: TriangleMesh): Bulk {
  let area = 0;
  let centre: Vec3 = [0, 0, 0];
  let spread = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const corners = indices.subarray(first, first + 3);
    const added = length(areaNormal(positions, corners)) / 2;
    if (added === 0) continue;
    const points = Array.from(corners, (vertex) => vectorAt(positions, vertex));
    const middle = centroid(points);
    const own = points.reduce((sum, point) => sum + distance(point, middle) ** 2, 0) / 12;
    spread += added * (own + (distance(middle, centre) ** 2 * area) / (area + added));
    area += added;
    centre = mix(centre, middle, added / area);
  }
  return { area, centre, radius: area > 0 ? Math.sqrt(spread / area) : 0 };
}
