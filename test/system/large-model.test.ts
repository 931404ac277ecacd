import { expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { useSites } from "../navigation/sites";
import { visit } from "../roam/visitor";

const siteOf = useSites();
const SQUARES = 360;
const heightAt = (x, z) => Math.sin(x / 4) * Math.cos(z / 5);

/** Hills 36 m across, in 259,200 triangles. */
function hills() {
  const side = SQUARES + 1;
  const positions = new Float32Array(3 * side * side);
  const indices = [];
  for (let vertex = 0; vertex < side * side; vertex++) {
    const [column, row] = [vertex % side, Math.floor(vertex / side)];
    positions.set([column / 10, heightAt(column / 10, row / 10), row / 10], 3 * vertex);
    if (column < SQUARES && row < SQUARES) {
      indices.push(vertex, vertex + side, vertex + 1, vertex + 1, vertex + side, vertex + side + 1);
    }
  }
  return { positions, indices: Uint32Array.from(indices) };
}

test("a dense model is simplified for collision, and keeps its shape", async () => {
  const site = await siteOf(hills(), [18, 1, 30], 0);
  expect(site.soup.indices.length / 3).toBeLessThan(30_000);
  const random = new Random(1);
  const errors = Array.from({ length: 500 }, () => {
    const [x, z] = [random.between(1, 35), random.between(1, 35)];
    return Math.abs(site.world.groundBelow([x, 2, z]).point[1] - heightAt(x, z));
  });
  expect(Math.max(...errors)).toBeLessThan(0.02);
  expect(
    visit(site)
      .hold({ forward: 1, run: true }, 5)
      .every((state) => state.grounded),
  ).toBe(true);
});
