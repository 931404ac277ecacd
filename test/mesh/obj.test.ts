import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { EmberwalkError } from "../../src/core/error";
import { readMtl } from "../../src/mesh/mtl";
import { readObj } from "../../src/mesh/obj";
import { objParts } from "../../src/mesh/obj-parts";
import { areaNormal, triangulate } from "../../src/mesh/polygon";
import { boxObj, bytesOf, mutationsOf, SAVED_FORMS, seeded } from "../support/sample-files";

const TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
const RICH = `mtllib a.mtl\n${TRIANGLE}v 1 1 0 1 0 0\nvt 0 0\nvt 1 0.5\nvn 0 0 2\no thing\nusemtl red
s 1\nf 1/1/1 2/2/1 4/2/1 3/1/1\nusemtl blue\ns off\nf -1 -2 -3\nl 1 2 3\np 4\n`;

const read = (text) => readObj(bytesOf(text), "a.obj");
const partsOf = (text) => objParts({ mesh: read(text).mesh, materials: [] });
const triples = (values) =>
  Array.from({ length: values.length / 3 }, (_, row) => [...values.slice(3 * row, 3 * row + 3)]);

describe("reading OBJ", () => {
  test("keeps the file's own vertices, polygons and names", () => {
    const { mesh, warnings } = read(RICH);
    expect([...mesh.positions]).toEqual([0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0]);
    expect([...mesh.faces.starts]).toEqual([0, 4, 7]);
    expect([...mesh.faces.vertices]).toEqual([0, 1, 3, 2, 3, 2, 1]);
    expect([...mesh.faces.uvs]).toEqual([0, 1, 1, 0, -1, -1, -1]);
    expect([...mesh.faces.materials]).toEqual([0, 1]);
    expect(triples(mesh.colors).slice(2)).toEqual([
      [1, 1, 1],
      [1, 0, 0],
    ]);
    expect(mesh.materialNames).toEqual(["red", "blue"]);
    expect(warnings).toEqual([]);
  });

  test.each(Object.entries(SAVED_FORMS))("gives the same mesh with %s", (_, save) => {
    expect(read(save(RICH)).mesh).toEqual(read(RICH).mesh);
  });

  test.each([
    ["tabs and blank lines", "\tv\t0 0  0\n\n v 1 0 0 \nv 0 1 0\nf 1\t2 3"],
    ["comments", "# from C:\\models\\\nv 0 0 0 # first\nv 1 0 0#second\nv 0 1 0\nf 1 2 3\n"],
    ["exponents and signs", "v 0e0 .0 0.\nv +10E-1 0 0\nv 0 1.0e+00 0\nf 1 2 3\n"],
    ["continued lines", `${TRIANGLE}f 1 \\\n 2\\\n3\n`],
    ["upper case", `${TRIANGLE}f 1 2 3\n`.toUpperCase()],
    ["faces before vertices", `f 1 2 3\n${TRIANGLE}`],
    ["empty and zero references", `${TRIANGLE}f 1// 2/0/0 3/\n`],
  ])("gives the same mesh with %s", (_, text) => {
    expect(read(text).mesh).toEqual(read(`${TRIANGLE}f 1 2 3\n`).mesh);
  });

  test("keeps spaces and # in names", () => {
    const { mesh } = read(`mtllib my room #2.mtl "b.MTL" # note\nusemtl Material #25\n${TRIANGLE}`);
    expect(mesh.libraries.map(({ path }) => path)).toEqual(["my room #2.mtl", "b.MTL"]);
    expect(mesh.materialNames).toEqual(["Material #25"]);
  });

  test("takes colours from 0 to 255", () => {
    expect([...read("v 0 0 0 255 0 51\n").mesh.colors]).toEqual([1, 0, Math.fround(0.2)]);
  });

  test.each([
    ["v 1,5 0 0\n", /line 4: "1,5" has a decimal comma. Write 1.5/],
    ["v 1 nan 0\n", /line 4: "nan" is not a usable number/],
    ["v 1 1e39 0\n", /line 4: "1e39" is not a usable number/],
    ["v 1 0", /line 4: .*too few numbers.*cut short/],
    ["f 1 2", /line 4: .*fewer than three.*cut short/],
    ["f 1 2 x\n", /line 4: "x" is not a vertex number/],
    ["\nf 1 2 9\n", /line 5: There is no vertex 9: the file has 3/],
    ["f 0 1 2\n", /line 4: There is no vertex 0/],
    ["f 1 2 -4\n", /line 4: There is no vertex -4/],
    ["f 1/1 2/1 3/1\n", /line 4: There is no texture coordinate 1/],
  ])("refuses %j with its line", (ending, message) => {
    expect(() => read(TRIANGLE + ending)).toThrow(message);
  });

  test.each([
    ["a line without end", `# ${"x".repeat(1e6)}`, /line 4: .*1,000,000 letters/],
    ["a face of too many corners", `f ${"1 ".repeat(10_001)}`, /line 4: .*10,000 corners/],
  ])("refuses %s", (_, line, message) => {
    expect(() => read(TRIANGLE + line)).toThrow(message);
  });

  test("warns once of each thing that it leaves out", () => {
    const { warnings } = read(`${TRIANGLE}surf 0 1\nsurf 0 1\nf 1 2\nzz 1\n`);
    expect(warnings.map(({ line }) => line)).toEqual([4, 6, 7]);
  });

  test("any damage gives a drawable mesh or our own error", () => {
    const property = fc.property(mutationsOf(bytesOf(RICH)), (bytes) => {
      let parts;
      try {
        parts = partsOf(bytes);
      } catch (error) {
        return error instanceof EmberwalkError && error.problems[0].file === "a.obj";
      }
      return parts.every(
        ({ positions, normals = [], uvs = [], colors = [], indices }) =>
          [...positions, ...normals, ...uvs, ...colors].every(Number.isFinite) &&
          indices.every((index) => index < positions.length / 3),
      );
    });
    fc.assert(property, seeded(200));
  });
});

describe("preparing OBJ to be drawn", () => {
  /** Two faces that meet along Z, the second tilted up from level. */
  function fold(degrees, statement = "") {
    const [x, y] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
    const vertices = `v 0 0 0\nv 0 0 1\nv -1 0 0\nv 0 0 0\nv 0 0 1\nv ${x} ${y} 0\n`;
    return partsOf(`${vertices}${statement}\nf 1 3 2\nf 4 5 6\n`)[0];
  }

  test("makes a part for each material and topology", () => {
    const parts = partsOf(RICH).map(({ name, topology, indices }) => [
      name,
      topology,
      [...indices],
    ]);
    expect(parts).toEqual([
      ["red", "triangles", [0, 1, 2, 0, 2, 3]],
      ["blue", "triangles", [0, 1, 2]],
      ["blue", "lines", [0, 1, 1, 2]],
      ["blue", "points", [0]],
    ]);
  });

  test("carries unit normals, texture coordinates and colours", () => {
    const [red, blue] = partsOf(RICH);
    expect(triples(red.normals)).toEqual(Array(4).fill([0, 0, 1]));
    expect([...red.uvs]).toEqual([0, 0, 1, 0.5, 1, 0.5, 0, 0]);
    expect([...red.colors.slice(4, 12)]).toEqual([1, 1, 1, 1, 1, 0, 0, 1]);
    expect(blue.uvs).toBeUndefined();
  });

  test.each(["", "s 1\n"])("keeps the walls of a box flat after %j", (statement) => {
    const [{ normals }] = partsOf(statement + boxObj());
    expect(triples(normals).map((normal) => Math.max(...normal.map(Math.abs)))).toEqual(
      Array(24).fill(1),
    );
    expect(triples(normals)[0]).toEqual([0, 0, -1]);
  });

  test.each([
    [20, "", 10],
    [50, "", 0],
    [50, "s 1", 25],
    [20, "s off", 0],
  ])("at a fold of %d° after %j, the normal tilts %d°", (degrees, statement, tilt) => {
    const { normals } = fold(degrees, statement);
    expect((Math.acos(normals[1]) * 180) / Math.PI).toBeCloseTo(tilt, 2);
  });

  test("replaces normals that are not numbers", () => {
    const [{ normals }] = partsOf(`${TRIANGLE}vn -1.#IND00 nan 1.#QNAN0\nf 1//1 2//1 3//1\n`);
    expect(triples(normals)).toEqual(Array(3).fill([0, 0, 1]));
  });
});

describe("triangulating", () => {
  test("covers any star-shaped polygon exactly, keeping its winding", () => {
    const radii = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 14 });
    const property = fc.property(radii, fc.nat(2), fc.boolean(), (lengths, axis, backwards) => {
      const positions = lengths.flatMap((length, corner) => {
        const angle = ((backwards ? -2 : 2) * Math.PI * corner) / lengths.length;
        return [length * Math.cos(angle), length * Math.sin(angle)].toSpliced(axis, 0, 5);
      });
      const whole = areaNormal(positions, [...lengths.keys()])[axis];
      const areas = triples(triangulate(positions, [...lengths.keys()])).map(
        (corners) => areaNormal(positions, corners)[axis] / whole,
      );
      expect(areas).toHaveLength(lengths.length - 2);
      expect(Math.min(...areas)).toBeGreaterThan(-1e-9);
      expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(1, 9);
    });
    fc.assert(property, seeded(100));
  });

  test("keeps corners that lie on a straight edge, so no crack opens beside it", () => {
    const outline = [
      [0, 0],
      [1, 0],
      [2, 0],
      [3, 0],
      [3, 1],
      [3, 2],
      [1, 1],
      [0, 2],
      [0, 1],
    ];
    const triangles = triangulate(
      outline.flatMap(([x, y]) => [x, y, 0]),
      [...outline.keys()],
    );
    const edges = triples(triangles).flatMap(([a, b, c]) => [
      [a, b],
      [b, c],
      [c, a],
    ]);
    for (const corner of outline.keys()) expect(edges).toContainEqual([corner, (corner + 1) % 9]);
  });
});

describe("reading MTL", () => {
  const MTL = `newmtl old wall\nKd 1 0.5 0 # orange\nKe 2\nNs 250\nd 0.5
map_Kd -s 2 3 -o 0.5 -clamp on textures\\my  wall #1.PNG\nmap_Bump n.png -bm 0.3\n`;
  const first = (text) => readMtl(bytesOf(text), "a.mtl").materials[0];

  test("reads colours, maps and their options", () => {
    expect(first(MTL)).toMatchObject({
      name: "old wall",
      diffuse: [1, 0.5, 0],
      emissive: [2, 2, 2],
      roughness: 0.5,
      opacity: 0.5,
      maps: {
        diffuse: {
          path: "textures\\my  wall #1.PNG",
          scale: [2, 3],
          offset: [0.5, 0],
          clamp: true,
        },
        bump: { path: "n.png", strength: 0.3 },
      },
    });
  });

  test.each(Object.entries(SAVED_FORMS))("gives the same material with %s", (_, save) => {
    expect(first(save(MTL))).toEqual(first(MTL));
  });

  test.each([
    ["Tr 0.25", { opacity: 0.75 }],
    ["Tr 1", { opacity: 1 }],
    ["d 1\nTr 0.5", { opacity: 1 }],
    ["Kd 0 0 0\nmap_Kd a.png", { diffuse: [1, 1, 1] }],
    ["Ns 900\nKs 0 0 0", { roughness: 1 }],
    ["Ns 900\nPr 0.4\nPm 1", { roughness: 0.4, metallic: 1 }],
  ])("understands %j", (lines, expected) => {
    expect(first(`newmtl a\n${lines}\n`)).toMatchObject(expected);
  });

  test("warns of a line that it cannot read, and reads on", () => {
    const { materials, warnings } = readMtl(bytesOf("newmtl a\nKd 0,5 0 0\nd 0.5\n"), "a.mtl");
    expect(warnings).toMatchObject([
      { file: "a.mtl", line: 2, message: '"0,5" has a decimal comma.' },
    ]);
    expect(materials[0].opacity).toBe(0.5);
  });

  test("any damage gives finite values", () => {
    const property = fc.property(mutationsOf(bytesOf(MTL)), (bytes) => {
      const { materials } = readMtl(bytes, "a.mtl");
      // JSON writes NaN and the infinities as null.
      return !/[:,[]null[,\]}]/.test(JSON.stringify(materials));
    });
    fc.assert(property, seeded(200));
  });
});
