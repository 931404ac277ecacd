import { expect, test } from "@jest/globals";
import { boundsOf } from "../../src/core/geometry";
import { readObj } from "../../src/mesh/obj";
import { objParts } from "../../src/mesh/obj-parts";
import { unitWarnings } from "../../src/project/units";
import { boxObj, bytesOf } from "../support/sample-files";

/** The settings that are offered first for a box of this size in the world. */
function offered(size, { scale = 1, up = "y", withTriangles = true } = {}) {
  const [soup] = objParts({ mesh: readObj(bytesOf(boxObj(size)), "a.obj").mesh, materials: [] });
  const shape = { bounds: boundsOf(soup.positions), soup: withTriangles ? soup : undefined };
  const warnings = unitWarnings({ model: "a.obj", scale, up, animate: true }, shape);
  return warnings.map(({ hint }) => /"(scale|up)": \S+/.exec(hint)[0]);
}

test.each([
  ["a room", [10, 3, 8]],
  ["a tower", [20, 200, 20]],
  ["a narrow nave", [40, 12, 11]],
  ["a town", [2000, 60, 1500]],
  ["a bare floor", [20, 0, 20]],
])("%s in metres draws no warning", (_, size) => {
  expect(offered(size)).toEqual([]);
});

test.each([
  ["centimetres", [1000, 300, 800], {}, ['"scale": 0.01']],
  ["millimetres", [10_000, 3000, 8000], {}, ['"scale": 0.001']],
  ["inches", [400, 120, 320], {}, ['"scale": 0.0254']],
  ["metres scaled as centimetres", [0.1, 0.03, 0.08], { scale: 0.01 }, ['"scale": 1']],
  ["Z up", [10, 8, 3], {}, ['"up": "z"']],
  ["Z up, known by its bounds", [10, 8, 3], { withTriangles: false }, ['"up": "z"']],
  ["Y up set as Z up", [10, 8, 3], { up: "z" }, ['"up": "y"']],
  ["centimetres and Z up", [3000, 2500, 300], {}, ['"scale": 0.01', '"up": "z"']],
])("a room in %s is offered its fix", (_, size, settings, fixes) => {
  expect(offered(size, settings)).toEqual(fixes);
});
