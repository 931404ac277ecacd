import { expect, test } from "@jest/globals";
import { checkFile } from "../../src/cli/check";
import { locateFile } from "../../src/cli/locate";
import { summariseModel } from "../../src/cli/summaries/model-summary";
import { boundsOf } from "../../src/core/geometry";
import { objModelParts } from "../../src/mesh/obj-parts";
import { readModel } from "../../src/project/read-model";
import { unitWarnings } from "../../src/project/units";
import { corpusPath, describeCorpus } from "../support/corpus";

/** Triangles and the top corner of the box, as the corpus's own notes give them. */
const MODELS = [
  ["environments/fantasy_game_inn.glb", 19_031, [38.9, 8.92, 10.1]],
  ["environments/dream-apartment.glb", 177_934, [12.81, 2.68, -0.13]],
  ["environments/vr-gallery.glb", 1930, [5.06, 5.05, 5.06]],
  ["environments/dungeon.obj", 10_133, [49.31, 40.18, 8.89]],
  ["environments/nav_test.obj", 1612, [62.49, 17.01, 31.05]],
  ["formats/chess-board-draco.glb", 178_848, [179.57, 42.25, 136.49]],
  ["formats/CesiumBalloonKTX2.glb", 13_224, [7.45, 16.84, 7.02]],
  ["formats/milk-truck/CesiumMilkTruck.gltf", 3624, [1.4, 2.58, 2.44]],
  ["formats/geometry-camera-light.glb", 14, [7.1, 7.1, 1]],
  ["formats/kaykit-stairs/stairs_walled.obj", 790, [2.5, 4, 4]],
  ["formats/cornell-box/CornellBox-Original.obj", 36, [1, 1.99, 0.99]],
  ["characters/KayKit-Knight.glb", 6952, [1.39, 2.47, 2]],
  ["characters/Quaternius-robot.glb", 3238, [3.31, 4.54, 1.31]],
  ["characters/Quaternius-human-male.glb", 13_757, [0.97, 1.83, 0.21]],
  ["characters/CesiumMan.glb", 4672, [0.18, 1.51, 0.57]],
  ["characters/Fox.glb", 576, [12.59, 78.91, 66.62]],
  ["meshes/fish_control_mesh.obj", 220, [0.78, 1.12, 1.04]],
];

const EXPECTED_WARNINGS = {
  "environments/nav_test.obj": [expect.stringMatching(/"nav_test.mtl" was not found/)],
  "formats/geometry-camera-light.glb": [expect.stringMatching(/Z-up/)],
};

const ENVIRONMENTS = MODELS.map(([name]) => name).filter((name) =>
  name.startsWith("environments/"),
);

async function filesOf(name) {
  const { source, path } = locateFile(corpusPath(name), process.cwd());
  return (await readModel(source, path)).files;
}

describeCorpus("real models", () => {
  test.each(MODELS)("%s passes, with %d triangles", async (name, triangles, corner) => {
    const { errors, warnings, summary } = await checkFile(corpusPath(name), process.cwd());
    expect(errors).toEqual([]);
    expect(warnings.map(({ message }) => message)).toEqual(EXPECTED_WARNINGS[name] ?? []);
    expect(summary.model.triangles).toBe(triangles);
    expect(summary.model.bounds.max).toEqual(corner.map((value) => expect.closeTo(value, 1)));
  });

  test.each(ENVIRONMENTS)(
    "%s in other units or Z up is offered the right setting",
    async (name) => {
      const { soup } = await summariseModel(await filesOf(name));
      const hintsFor = (change) => {
        const positions = soup.positions.map(change);
        const shape = { bounds: boundsOf(positions), soup: { ...soup, positions } };
        const environment = { model: name, scale: 1, up: "y", animate: true };
        return unitWarnings(environment, shape).map(({ hint }) => hint);
      };
      const toZUp = (value, at, all) => [value, -all[at + 1], all[at - 1]][at % 3];
      expect(hintsFor((value) => value * 100)).toEqual([expect.stringContaining('"scale": 0.01 ')]);
      expect(hintsFor((value) => value * 1000)).toEqual([
        expect.stringContaining('set "scale": 0.001 '),
      ]);
      expect(hintsFor(toZUp)).toEqual([expect.stringContaining('"up": "z"')]);
    },
  );

  test("the Cornell box has a part for each material that has faces", async () => {
    const parts = objModelParts(await filesOf("formats/cornell-box/CornellBox-Original.obj"));
    expect(parts).toHaveLength(7);
    expect(parts.find(({ name }) => name === "leftWall").material.diffuse).toEqual([
      1, 0.065, 0.05,
    ]);
  });
});
