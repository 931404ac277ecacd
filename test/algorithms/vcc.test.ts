import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { checkCharacter } from "../../src/algorithms/check-character";
import { writeGlb } from "../../src/algorithms/formats/gltf/write-gltf";
import { listSections, packSections } from "../../src/algorithms/formats/vcc/container";
import { crc32 } from "../../src/algorithms/formats/vcc/crc32";
import {
  readVcc,
  readVccSection,
  writeVcc,
  writeVccSections,
} from "../../src/algorithms/formats/vcc/vcc";
import { EmberwalkError } from "../../src/core/error";
import { bytesOf, mutationsOf, seeded } from "../support/sample-files";
import { sampleCharacter } from "./samples";

const character = sampleCharacter();
const bytes = writeVcc(character);
const entries = listSections(bytes, "a.vcc");
const sections = entries.map(({ tag, offset, length }) => [
  tag,
  bytes.slice(offset, offset + length),
]);
const offsetOf = (tag) => entries.find((entry) => entry.tag === tag).offset;

/** The file with one section replaced, and its checksums made good. */
function withSection(tag, contents) {
  return packSections(sections.map((section) => (section[0] === tag ? [tag, contents] : section)));
}

function withWord(tag, at, word) {
  const contents = new Map(sections).get(tag).slice();
  new DataView(contents.buffer).setUint32(at, word, true);
  return withSection(tag, contents);
}

describe("VCC", () => {
  test("keeps all of a character, and stores a shared image once", () => {
    const read = readVcc(bytes, "a.vcc");
    expect(read).toEqual({ character, warnings: [] });
    const { color, emissive } = read.character.materials[0].textures;
    expect(color.bytes).toBe(emissive.bytes);
  });

  test("the version 1 file always opens", () => {
    const read = readVcc(readFileSync("test/fixtures/version-1.vcc"), "version-1.vcc").character;
    expect(read).toEqual(sampleCharacter(read.materials[0].textures.color.bytes));
  });

  test("its checksum is the standard one", () => {
    expect(crc32(bytesOf("123456789"))).toBe(0xcbf43926);
  });

  test("each section is optional", () => {
    const { mesh, skeleton, clips, weights } = character;
    const read = (parts) => readVcc(writeVccSections(parts), "a.vcc");
    expect(read({ mesh: { mesh } }).character).toEqual({ mesh, clips: [], materials: [] });
    expect(read({ motion: { skeleton, clips } }).character).toEqual({
      skeleton,
      clips,
      materials: [],
    });
    expect(read({ skin: { jointCount: 2, weights } }).warnings[0].message).toMatch(
      /weights are left out/,
    );
  });

  test("a section is read alone, from a file whose others are damaged or missing", () => {
    const spoilt = bytes.slice(0, offsetOf("MESH") + 1);
    spoilt[offsetOf("MOTN") + 9] ^= 1;
    expect(readVccSection(spoilt, "skin")).toEqual({ jointCount: 2, weights: character.weights });
    expect(() => readVccSection(spoilt, "motion")).toThrow(
      `offset ${offsetOf("MOTN")}: The section MOTN does not match`,
    );
  });

  test("a section of a later kind is passed over, and a later version is refused", () => {
    const later = readVcc(packSections([["HAIR", bytesOf("long")], ...sections]), "a.vcc");
    expect(later.character).toEqual(character);
    expect(later.warnings[0].message).toMatch(/HAIR is unknown/);
    expect(() => readVcc(bytes.with(8, 2), "a.vcc")).toThrow(/version 2.*Update/);
  });

  test("joints that are nested past the limit are refused", () => {
    const joints = Array.from({ length: 1001 }, (_, at) => ({
      ...character.skeleton.definitions()[0],
      parent: at - 1,
    }));
    const deep = writeVccSections({
      motion: { skeleton: { definitions: () => joints, morphs: [] }, clips: [] },
    });
    expect(() => readVcc(deep, "a.vcc")).toThrow(/offset \d+: .*more than 1000 deep/);
  });

  test("a file that is cut, or has a bit changed, anywhere is refused with an offset", () => {
    for (let at = 0; at < bytes.length; at += at < offsetOf("MOTN") ? 1 : 23) {
      expect(() => readVcc(bytes.slice(0, at), "a.vcc")).toThrow(/^a\.vcc, offset \d+: /);
      expect(() => readVcc(bytes.with(at, bytes[at] ^ 4), "a.vcc")).toThrow(
        /^a\.vcc, offset \d+: /,
      );
    }
  });

  const FIRST_INDEX = 12 + 5 * 24;
  test.each([
    [
      "a vertex that is not there",
      "MESH",
      FIRST_INDEX + 4,
      5,
      FIRST_INDEX + 4,
      "5 in the triangles",
    ],
    ["more vertices than bytes", "MESH", 0, 10_000_000, 12, "bytes left for the positions"],
    ["more vertices than the limit", "MESH", 0, 0xffffffff, 0, "the most is 20000000"],
    ["a position that is no number", "MESH", 16, 0x7ff80000, 12, "NaN in the positions"],
    ["a joint that is its own parent", "MOTN", 12, 1, 12, "a joint's parent"],
    ["nodes of another mesh", "NODE", 17, 3, 0, "does not fit the mesh"],
    ["weights for another skeleton", "SKIN", 4, 3, 0, "for 3 joints, and the file has 2"],
  ])("%s is refused at its offset", (_, tag, at, word, faultAt, cause) => {
    const expected = new RegExp(`offset ${offsetOf(tag) + faultAt}: .*${cause}`);
    expect(() => readVcc(withWord(tag, at, word), "a.vcc")).toThrow(expected);
  });

  test.each(sections)(
    "any change to %s gives our error, or a character that can be written",
    async (tag, contents) => {
      const holds = async (changed) => {
        let read;
        try {
          read = readVcc(withSection(tag, changed), "a.vcc");
        } catch (error) {
          return error instanceof EmberwalkError && /offset \d+/.test(error.message);
        }
        checkCharacter(read.character);
        return writeGlb(read.character).then(
          () => true,
          (error) => error instanceof EmberwalkError,
        );
      };
      const overwritten = fc
        .tuple(fc.nat(contents.length - 1), fc.nat(255))
        .map(([at, byte]) => contents.with(at, byte));
      await fc.assert(
        fc.asyncProperty(fc.oneof(mutationsOf(contents), overwritten), holds),
        seeded(60),
      );
    },
  );
});
