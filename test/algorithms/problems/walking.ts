import { expect } from "@jest/globals";
import { writeGlb } from "../../../src/algorithms/formats/gltf/write-gltf";
import { castsFrom, standing } from "../../cast/stage";
import { validationFaults } from "../gltf-checks";

const STEPS = 120;
const SPEED = 1.4;

/** Exports a character, loads it as a scene would, and walks it for two seconds. */
export async function expectToWalkAsAvatar(character) {
  const fused = await writeGlb(character);
  expect(await validationFaults(fused)).toEqual([]);
  const castOf = await castsFrom({ fused });
  const cast = castOf({ avatar: { model: "fused", height: 1.8 } });
  const leads = Array.from({ length: STEPS }, (_, step) => {
    cast.step({ ...standing([0, 0, (-SPEED * step) / 60]), velocity: [0, 0, -SPEED] });
    return cast.joint("visitor", "leftFoot")[2] - cast.joint("visitor", "rightFoot")[2];
  });
  expect(cast.avatar.figure.animator.clipName).toBe("walk");
  expect(Math.min(Math.max(...leads), -Math.min(...leads))).toBeGreaterThan(0.3);
  expect(cast.joint("visitor", "head")[1]).toBeGreaterThan(1.35);
  expect(cast.warnings).toEqual([]);
}
