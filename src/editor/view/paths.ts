import type { Vec3 } from "../../core/geometry";
import { dot, mix, subtract } from "../../core/vector";
import { NEAR_PLANE } from "../../roam/pose";
import { worldToPixel, type View } from "../../roam/projection";

/** Lines are cut a little beyond the near plane, where every point still has a pixel. */
const NEAREST_METRES = 2 * NEAR_PLANE;

/** An SVG path for a line through the world, without what lies behind the camera. */
export function svgPath(view: View, points: readonly Vec3[]): string {
  const { position, forward } = view.pose;
  const depths = points.map((point) => dot(subtract(point, position), forward) - NEAREST_METRES);
  const at = (point: Vec3): string =>
    worldToPixel(view, point)!
      .map((part) => part.toFixed(1))
      .join(" ");
  let path = "";
  for (let end = 1; end < points.length; end++) {
    const [from, to] = [points[end - 1], points[end]];
    const [near, far] = [depths[end - 1], depths[end]];
    if (near < 0 && far < 0) continue;
    const crossing = mix(from, to, near / (near - far));
    if (near < 0 || end === 1) path += `M${at(near < 0 ? crossing : from)}`;
    path += `L${at(far < 0 ? crossing : to)}`;
  }
  return path;
}
