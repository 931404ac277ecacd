import { expect, it } from "@jest/globals";
import { Random } from "../../../src/core/random";
import { DepthSorter } from "../../../src/particles/look/depth-sort";
import { PARTICLE_WORDS } from "../../../src/particles/storage/particle-record";

it("orders particles from far to near, as a comparison sort does", () => {
  const sorter = new DepthSorter();
  const random = new Random(1);
  for (const count of [1, 700, 40]) {
    const scatter = () => random.between(-1, 1) * 10 ** random.between(-2, 3);
    const records = Float32Array.from({ length: count * PARTICLE_WORDS }, scatter);
    const squared = (index) => {
      const [x, y, z] = records.subarray(index * PARTICLE_WORDS);
      return Math.fround((x - 1) ** 2 + (y - 2) ** 2 + (z - 3) ** 2);
    };
    const order = new Uint32Array(count);
    sorter.sort(records, [1, 2, 3], order);
    expect([...order]).toEqual([...order.keys()].sort((a, b) => squared(b) - squared(a)));
  }
});
