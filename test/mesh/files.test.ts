import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { EmberwalkError } from "../../src/core/error";
import { readObj } from "../../src/mesh/obj";
import { objTriangleMesh } from "../../src/mesh/obj-triangles";
import { readOff } from "../../src/mesh/off";
import { fileVertex, fileVertexCount, vertexCount } from "../../src/mesh/triangle-mesh";
import { writeObj } from "../../src/mesh/write-obj";
import { writeOff } from "../../src/mesh/write-off";
import { bytesOf, mutationsOf, SAVED_FORMS, seeded } from "../support/sample-files";
import { largestDifference, meshOf } from "./shapes";

const POINTS = "0 0 0\n1 0 0\n1 1 0\n0 1 0\n";
const SQUARE = `OFF\n4 1 0\n${POINTS}4 0 1 2 3\n`;
const COLOURED = `COFF\n4 2 5\n${POINTS.replaceAll("\n", " 255 128 0 51\n")}3 0 1 2\n3 0 2 3 1 0 0\n`;
const PAINTED = `OFF\n4 2 0\n${POINTS}3 0 1 2 1 0 0\n3 0 2 3 0 0 1\n`;
const SEAMED = `${POINTS.replace(/^(?=\d)/gm, "v ")}vt 0 0\nvt 0.25 1\nvn 0 0 2
f 3/1/1 4/1/1 1/1/1\nusemtl red\nf 1/2/1 2/2/1 3/1/1\n`;

const off = (text) => readOff(bytesOf(text), "a.off").mesh;
const obj = (text) => objTriangleMesh(readObj(bytesOf(text), "a.obj").mesh);
const atCorners = (mesh, name, width) =>
  [...mesh.indices].flatMap((vertex) => [
    ...mesh[name].slice(vertex * width, (vertex + 1) * width),
  ]);

describe("reading OFF", () => {
  test("keeps the order of vertices, and splits polygons", () => {
    expect(off(SQUARE)).toEqual(meshOf([0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0], [0, 1, 2, 0, 2, 3]));
  });

  test.each([
    ["counts beside the header", SQUARE.replace("OFF\n", "OFF ")],
    ["counts stuck to the header", SQUARE.replace("OFF\n", "OFF")],
    ["no header", SQUARE.replace("OFF\n", "")],
    ["no count of edges", SQUARE.replace("4 1 0", "4 1")],
    ["a lower-case header", SQUARE.toLowerCase()],
    ["comments and blank lines", `# made today\n\n${SQUARE.replaceAll("\n", "# note\n \n")}`],
    ["tabs", SQUARE.replaceAll(" ", " \t")],
    ["exponents", SQUARE.replace("1 1 0", "1e0 +10E-1 .0")],
    ["old Mac line ends", SQUARE.replaceAll("\n", "\r")],
    ["no last line end", SQUARE.trimEnd()],
    ["a colour from a palette", SQUARE.replace("2 3\n", "2 3 7\n")],
  ])("is the same with %s", (_, text) => {
    expect(off(text)).toEqual(off(SQUARE));
  });

  test.each(Object.entries(SAVED_FORMS))("is the same when saved as %s", (_, save) => {
    expect(readOff(save(COLOURED), "a.off").mesh).toEqual(off(COLOURED));
  });

  test("reads colours as bytes or fractions, and makes them linear", () => {
    const wanted = [1, 0.2158605, 0, 0.2];
    for (const text of [COLOURED, COLOURED.replaceAll("255 128 0 51", "1 0.5019608 0 0.2")]) {
      expect(largestDifference(off(text).colors.slice(0, 4), wanted)).toBeLessThan(1e-6);
    }
  });

  test("gives faces their colours by copying vertices, and writes them back to the faces", () => {
    const mesh = off(PAINTED);
    const [red, blue] = ["1,0,0,1", "0,0,1,1"];
    expect(String(atCorners(mesh, "colors", 4))).toBe(String([red, red, red, blue, blue, blue]));
    expect([...mesh.copies]).toEqual([0, 2]);
    expect(off(writeOff(mesh))).toEqual(mesh);
  });

  test("reads normals and texture coordinates", () => {
    const mesh = off("STCNOFF 1 0 0\n1 2 3  0 0 5  1 1 1 1  0.5 0.25\n");
    expect([...mesh.normals, ...mesh.uvs]).toEqual([0, 0, 1, 0.5, 0.75]);
  });

  test("warns of a face with two corners", () => {
    const { mesh, warnings } = readOff(bytesOf(`OFF 4 2 0\n${POINTS}2 0 1\n3 0 1 2\n`), "a.off");
    expect([...mesh.indices]).toEqual([0, 1, 2]);
    expect(warnings).toMatchObject([{ line: 6 }]);
  });

  test.each([
    ["", /line 1: .*empty/],
    ["ply\n", /line 1: This is not an OFF mesh/],
    ["OFF BINARY\n", /line 1: Binary/],
    ["4OFF\n", /line 1: .*three coordinates/],
    ["OFF\n", /line 1: .*before its counts/],
    ["OFF\n-4 1 0\n", /line 2: The counts/],
    ["OFF\n99999999999 1 0\n", /line 2: .*more than 10,000,000 vertices/],
    ["OFF\n4 99999999999 0\n", /line 2: .*more than 30,000,000 corners/],
    [`OFF\n4000000 1 0\n${POINTS}`, /line 6: .*4 of the 4000000 vertices that line 2/],
    [SQUARE.replace("4 1 0", "4 2 0"), /line 7: .*1 of the 2 faces/],
    [SQUARE.replace("4 1 0", "5 0 0"), /line 7: 5 numbers do not make a vertex/],
    [PAINTED.replace("4 2 0", "4 1 0"), /line 8: The file goes on/],
    [SQUARE.slice(0, -3), /line 7: This face has 3 of its 4 corners.*cut short/],
    [SQUARE.replace("2 3\n", "2 4\n"), /line 7: There is no vertex 4/],
    [SQUARE.replace("2 3\n", "2 1.5\n"), /line 7: "1.5" is not a count/],
    [SQUARE.replace("1 1 0", "1 nan 0"), /line 5: "nan" is not a usable number/],
    [SQUARE.replace("1 1 0", "1 0,5 0"), /line 5: .*decimal comma/],
    [SQUARE.replace("1 1 0", "1 1"), /line 5: .*too few numbers/],
    [SQUARE.replace("OFF", "COFF"), /line 3: 3 numbers do not make a vertex/],
  ])("refuses %j with its line", (text, message) => {
    expect(() => off(text)).toThrow(message);
  });
});

describe("OBJ as one triangle mesh", () => {
  test("keeps the file's vertices first, and copies one only for a seam", () => {
    const mesh = obj(SEAMED);
    expect(mesh.positions.slice(0, 12)).toEqual(off(SQUARE).positions);
    expect([...mesh.indices]).toEqual([2, 3, 0, 4, 1, 2]);
    expect([...mesh.copies]).toEqual([0]);
    expect(atCorners(mesh, "uvs", 2)).toEqual([0, 1, 0, 1, 0, 1, 0.25, 0, 0.25, 0, 0, 1]);
    expect([...mesh.normals.slice(0, 3)]).toEqual([0, 0, 1]);
    expect([...mesh.materials]).toEqual([1, 0]);
  });

  test("is written back with the same vertices, seams and materials", () => {
    const mesh = obj(SEAMED);
    expect(obj(writeObj(mesh, { materialNames: ["red"] }))).toEqual(mesh);
    expect(vertexCount(off(writeOff(mesh)))).toBe(4);
  });
});

describe("any mesh", () => {
  const rows = (count, value) => fc.array(value, { minLength: count, maxLength: count });
  const unit = fc.nat(255).map((byte) => byte / 255);
  const anyMesh = fc.integer({ min: 1, max: 6 }).chain((count) =>
    fc.record({
      points: rows(3 * count, fc.double({ min: -1e30, max: 1e30, noNaN: true })),
      triangles: fc.array(rows(3, fc.nat(count - 1)), { minLength: 1, maxLength: 6 }),
      colors: rows(4 * count, unit),
      uvs: rows(2 * count, unit),
    }),
  );

  test.each([
    ["OBJ", (mesh) => obj(writeObj(mesh))],
    ["OFF", (mesh) => off(writeOff(mesh))],
  ])("comes back from %s with its very positions and faces", (format, roundTrip) => {
    const property = fc.property(anyMesh, ({ points, triangles, colors, uvs }) => {
      const looks = { colors: new Float32Array(colors), uvs: new Float32Array(uvs) };
      const mesh = { ...meshOf(points, triangles), ...looks };
      const back = roundTrip(mesh);
      expect(back.indices).toEqual(mesh.indices);
      expect(largestDifference(mesh.positions, back.positions)).toBe(0);
      const kept = colors.map((value, at) => (format === "OBJ" && at % 4 === 3 ? 1 : value));
      expect(largestDifference(kept, back.colors)).toBeLessThan(format === "OBJ" ? 1e-6 : 0.005);
      if (format === "OFF") return;
      const [before, after] = [mesh, back].map((each) => atCorners(each, "uvs", 2));
      expect(largestDifference(before, after)).toBeLessThan(1e-6);
    });
    fc.assert(property, seeded(40));
  });

  test.each([
    ["COFF", COLOURED, (bytes) => readOff(bytes, "a.off").mesh],
    ["OFF", PAINTED, (bytes) => readOff(bytes, "a.off").mesh],
    ["OBJ", SEAMED, (bytes) => objTriangleMesh(readObj(bytes, "a.obj").mesh)],
  ])("from a damaged %s file is sound, or refused in our own words", (_, text, read) => {
    const property = fc.property(mutationsOf(bytesOf(text)), (bytes) => {
      let mesh;
      try {
        mesh = read(bytes);
      } catch (error) {
        return error instanceof EmberwalkError;
      }
      const { positions, indices, normals = [], colors = [], uvs = [] } = mesh;
      const isThere = (at) =>
        at < vertexCount(mesh) && fileVertex(mesh, at) < fileVertexCount(mesh);
      return (
        [...positions, ...normals, ...colors, ...uvs].every(Number.isFinite) &&
        indices.every(isThere)
      );
    });
    fc.assert(property, seeded(200));
  });
});
