import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "@jest/globals";

// The whole garden takes too long, so a corner stands for it: seeded plants, a carved rock and a bake.
const SCRIPT = `
  import { createHash } from "node:crypto";
  import { Random } from "./src/core/random";
  import { createFigure } from "./tools/figure/figure";
  import { CHILD } from "./tools/figure/looks";
  import { stoneLantern } from "./tools/garden/lanterns";
  import { lotusPatch } from "./tools/garden/plants/lotus";
  import { boulder, boulderForms } from "./tools/garden/rocks";
  import { createEnvironment } from "./tools/kit/environment";
  import { createIo } from "./tools/kit/gltf";

  const random = new Random("corner");
  const rock = boulder(random, boulderForms(), [1, 0, 0], [1, 1, 1]);
  const corner = await createEnvironment("Corner", [...rock, ...lotusPatch(random, 1), ...stoneLantern()], 4);
  const io = await createIo();
  const files = [await io.writeBinary(corner), await io.writeBinary(await createFigure(CHILD))];
  console.log(files.map((bytes) => createHash("sha256").update(bytes).digest("hex")).join(" "));
`;

async function generate() {
  const flags = ["--import", "tsx", "--input-type", "module", "--eval", SCRIPT];
  const cwd = new URL("../..", import.meta.url);
  return (await promisify(execFile)(process.execPath, flags, { cwd })).stdout;
}

test("two runs of the generators write the same bytes", async () => {
  const [first, second] = await Promise.all([generate(), generate()]);
  expect(first).toMatch(/^\w{64} \w{64}$/m);
  expect(second).toBe(first);
});
