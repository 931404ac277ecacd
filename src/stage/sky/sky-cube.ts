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
import type { Rgb } from "../../core/color";
import type { Vec3 } from "../../core/geometry";
import type { AmbientSample } from "./ambient";
import type { Atmosphere } from "./atmosphere";

const FACE_TEXELS = 64;
const { TEXTUREFORMAT_RGBA: FORMAT, TEXTURETYPE_HALF_FLOAT: TYPE } = Constants;

/** The direction through (u, v), each from −1 to 1, on each face in the order +X −X +Y −Y +Z −Z. */
const FACES: readonly ((u: number, v: number) => Vec3)[] = [
  (u, v) => [1, -v, -u],
  (u, v) => [-1, -v, u],
  (u, v) => [u, 1, v],
  (u, v) => [u, -1, -v],
  (u, v) => [u, -v, 1],
  (u, v) => [-u, -v, -1],
];

/** A cube map for the clear sky, which both lights the scene and is drawn behind it. */
export function createSkyCube(scene: Scene): RawCubeTexture {
  const blank = FACES.map(() => new Uint16Array(FACE_TEXELS * FACE_TEXELS * 4));
  const cube = new RawCubeTexture(scene, blank, FACE_TEXELS, FORMAT, TYPE, true);
  cube.name = "sky";
  cube.gammaSpace = false;
  // Cancels the flip that Babylon applies in a right-handed scene: the faces are in world axes.
  cube.invertZ = true;
  return cube;
}

export function paintSkyCube(
  cube: RawCubeTexture,
  atmosphere: Atmosphere,
  ambient: readonly AmbientSample[],
): void {
  const faces = FACES.map((face) => paintFace(face, atmosphere));
  cube.update(faces, FORMAT, TYPE, false);
  cube.sphericalPolynomial = irradianceOf(ambient);
}

function paintFace(directionAt: (typeof FACES)[number], atmosphere: Atmosphere): Uint16Array {
  const texels = new Uint16Array(FACE_TEXELS * FACE_TEXELS * 4).fill(ToHalfFloat(1));
  const across = (index: number): number => (2 * index + 1) / FACE_TEXELS - 1;
  const color: Rgb = [0, 0, 0];
  for (let texel = 0; texel < FACE_TEXELS * FACE_TEXELS; texel++) {
    const direction = directionAt(
      across(texel % FACE_TEXELS),
      across(Math.floor(texel / FACE_TEXELS)),
    );
    vec3.normalize(direction, direction);
    atmosphere.radiance(direction, color);
    for (let channel = 0; channel < 3; channel++) {
      texels[texel * 4 + channel] = ToHalfFloat(color[channel]);
    }
  }
  return texels;
}

function irradianceOf(ambient: readonly AmbientSample[]): SphericalPolynomial {
  const harmonics = new SphericalHarmonics();
  const solidAngle = (4 * Math.PI) / ambient.length;
  for (const { direction, color } of ambient) {
    harmonics.addLight(Vector3.FromArray(direction), Color3.FromArray(color), solidAngle);
  }
  harmonics.convertIncidentRadianceToIrradiance();
  harmonics.convertIrradianceToLambertianRadiance();
  return SphericalPolynomial.FromHarmonics(harmonics);
}
