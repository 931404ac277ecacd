import { Constants } from "@babylonjs/core/Engines/constants.js";
import "@babylonjs/core/Materials/Textures/baseTexture.polynomial.js";
import { RawCubeTexture } from "@babylonjs/core/Materials/Textures/rawCubeTexture.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import {
  SphericalHarmonics,
  SphericalPolynomial,
} from "@babylonjs/core/Maths/sphericalPolynomial.js";
import { ToHalfFloat } from "@babylonjs/core/Misc/textureTools.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { vec3 } from "gl-matrix";
import { luminance, type Rgb } from "../../core/color";
import type { Vec3 } from "../../core/geometry";
import { lerp } from "../../core/scalar";
import { skyRadiance, type Daylight } from "./daylight";

const FACE_TEXELS = 64;
const IRRADIANCE_SAMPLES = 512;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Light that has bounced has lost some of the sky's colour; without this, shade is too blue. */
const BOUNCE_GREYING = 0.55;
/**
 * The share of the key light that comes back from the surfaces it lights, as a broad glow from its
 * own side. It gives shaded rooms a direction, so that walls, floor and ceiling can be told apart.
 */
const KEY_BOUNCE = 0.2;

/** The direction through (u, v), each from −1 to 1, on each face in the order +X −X +Y −Y +Z −Z. */
const FACES: readonly ((u: number, v: number) => Vec3)[] = [
  (u, v) => [1, -v, -u],
  (u, v) => [-1, -v, u],
  (u, v) => [u, 1, v],
  (u, v) => [u, -1, -v],
  (u, v) => [u, -v, 1],
  (u, v) => [-u, -v, -1],
];

/** The clear sky as a cube map, which both lights the scene and is drawn behind it. */
export function createSkyCube(scene: Scene, daylight: Daylight): RawCubeTexture {
  const cube = new RawCubeTexture(
    scene,
    FACES.map((face) => paintFace(face, daylight)),
    FACE_TEXELS,
    Constants.TEXTUREFORMAT_RGBA,
    Constants.TEXTURETYPE_HALF_FLOAT,
    true,
  );
  cube.name = "sky";
  cube.gammaSpace = false;
  // Cancels the flip that Babylon applies in a right-handed scene: the faces are in world axes.
  cube.invertZ = true;
  cube.sphericalPolynomial = irradianceOf(daylight);
  return cube;
}

/** The light that the whole sky sheds on a surface facing along `normal`, as radiance of white. */
export function ambientLight(daylight: Daylight, normal: Vec3): Rgb {
  const sum: Rgb = [0, 0, 0];
  forEachAmbientSample(daylight, (direction, color) => {
    const weight = (4 * Math.max(vec3.dot(direction, normal), 0)) / IRRADIANCE_SAMPLES;
    vec3.scaleAndAdd(sum, sum, color, weight);
  });
  return sum;
}

function paintFace(directionAt: (typeof FACES)[number], daylight: Daylight): Uint16Array {
  const texels = new Uint16Array(FACE_TEXELS * FACE_TEXELS * 4).fill(ToHalfFloat(1));
  const across = (index: number): number => (2 * index + 1) / FACE_TEXELS - 1;
  const color: Rgb = [0, 0, 0];
  for (let texel = 0; texel < FACE_TEXELS * FACE_TEXELS; texel++) {
    const direction = directionAt(
      across(texel % FACE_TEXELS),
      across(Math.floor(texel / FACE_TEXELS)),
    );
    vec3.normalize(direction, direction);
    skyRadiance(daylight, direction, color);
    for (let channel = 0; channel < 3; channel++) {
      texels[texel * 4 + channel] = ToHalfFloat(color[channel]);
    }
  }
  return texels;
}

function irradianceOf(daylight: Daylight): SphericalPolynomial {
  const harmonics = new SphericalHarmonics();
  const solidAngle = (4 * Math.PI) / IRRADIANCE_SAMPLES;
  forEachAmbientSample(daylight, (direction, color) => {
    harmonics.addLight(Vector3.FromArray(direction), Color3.FromArray(color), solidAngle);
  });
  harmonics.convertIncidentRadianceToIrradiance();
  harmonics.convertIrradianceToLambertianRadiance();
  return SphericalPolynomial.FromHarmonics(harmonics);
}

/** Visits evenly spread directions (a Fibonacci spiral) with the light that comes from each. */
function forEachAmbientSample(
  daylight: Daylight,
  visit: (direction: Vec3, color: Rgb) => void,
): void {
  for (let index = 0; index < IRRADIANCE_SAMPLES; index++) {
    const y = 1 - (2 * index + 1) / IRRADIANCE_SAMPLES;
    const radius = Math.sqrt(1 - y * y);
    const turn = index * GOLDEN_ANGLE;
    const direction: Vec3 = [radius * Math.cos(turn), y, radius * Math.sin(turn)];
    const color = skyRadiance(daylight, direction, [0, 0, 0]);
    const grey = luminance(color);
    const fromKey = KEY_BOUNCE * Math.max(vec3.dot(direction, daylight.keyDirection), 0) ** 3;
    const bounced = color.map(
      (value, channel) =>
        lerp(value, grey, BOUNCE_GREYING) * daylight.ambientGain +
        fromKey * daylight.keyColor[channel],
    );
    visit(direction, bounced as Rgb);
  }
}
