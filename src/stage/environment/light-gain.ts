import { vec3 } from "gl-matrix";
import { luminance } from "../../core/color";
import type { TriangleSoup, Vec3 } from "../../core/geometry";
import { Random } from "../../core/random";
import type { LocalLight } from "../../core/local-light";

/** About what the noon sun gives. */
const BRIGHTEST_IRRADIANCE = 2;
/** This share of the surface may be brighter still: the patches right beside a lamp. */
const HOT_SHARE = 0.1;
const SAMPLES = 400;

/**
 * The factor, 1 at most, that keeps a model's lights from washing it out. Exporters disagree on
 * units by a factor of hundreds (watts, candela, lux), so the lights are judged by what they do.
 */
export function lightGain(lights: readonly LocalLight[], surface: TriangleSoup): number {
  if (lights.length === 0) return 1;
  const irradiances = spreadOver(surface)
    .map((point) => lights.reduce((sum, light) => sum + irradianceAt(point, light), 0))
    .sort((a, b) => b - a);
  const bright = irradiances[Math.floor(irradiances.length * HOT_SHARE)] ?? 0;
  return bright > BRIGHTEST_IRRADIANCE ? BRIGHTEST_IRRADIANCE / bright : 1;
}

function irradianceAt(
  point: Vec3,
  { position, color, intensity, range, spot }: LocalLight,
): number {
  const ray = vec3.subtract([0, 0, 0], point, position);
  const distance = Math.max(vec3.length(ray), 1);
  const inCone = !spot || vec3.dot(ray, spot.direction) >= spot.outerCosine * vec3.length(ray);
  return distance < range && inCone ? (intensity * luminance(color)) / distance ** 2 : 0;
}

/** Points spread evenly by area over the triangles. */
function spreadOver({ positions, indices }: TriangleSoup): Vec3[] {
  const [first, second, third] = [vec3.create(), vec3.create(), vec3.create()];
  const readCorners = (triangle: number): void => {
    [first, second, third].forEach((corner, place) => {
      const at = 3 * indices[3 * triangle + place];
      vec3.set(corner, positions[at], positions[at + 1], positions[at + 2]);
    });
  };
  const areas = new Float32Array(indices.length / 3).map((_, triangle) => {
    readCorners(triangle);
    vec3.subtract(second, second, first);
    vec3.subtract(third, third, first);
    return vec3.length(vec3.cross(second, second, third));
  });
  const spacing = areas.reduce((sum, area) => sum + area, 0) / SAMPLES;
  const random = new Random("light gain");
  const points: Vec3[] = [];
  let passed = 0;
  areas.forEach((area, triangle) => {
    for (passed += area; passed > (points.length + 0.5) * spacing;) {
      readCorners(triangle);
      const onEdge = vec3.lerp(second, second, third, random.next());
      points.push(vec3.lerp([0, 0, 0], first, onEdge, Math.sqrt(random.next())) as Vec3);
    }
  });
  return points;
}
