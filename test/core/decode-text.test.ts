import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { decodeText } from "../../src/core/decode-text";
import { SAVED_FORMS, seeded } from "../support/sample-files";

const TEXT = "title: café 花园\nsecond line\n";

test.each(Object.entries(SAVED_FORMS))("text saved with %s reads the same", (_, save) => {
  expect(decodeText(save(TEXT))).toEqual({ text: TEXT });
});

test.each([
  ["windows-1252", [0x63, 0x61, 0x66, 0xe9, 0x73], "cafés"],
  ["windows-1252", [0x93, 0x35, 0x80, 0x21, 0x94], "“5€!”"],
  ["gbk", [0x61, 0xbb, 0xa8, 0xd4, 0xb0], "a花园"],
])("text in %s is read, and the guess is owned up to", (guessedEncoding, bytes, text) => {
  expect(decodeText(Uint8Array.from(bytes))).toEqual({ text, guessedEncoding });
});

test("any JSON text comes back from every way of saving it", () => {
  const title = fc.string({ unit: "grapheme", size: "large" });
  const property = fc.property(title, (each) => {
    const text = JSON.stringify({ title: each }, undefined, 1);
    return Object.values(SAVED_FORMS).every((save) => decodeText(save(text)).text === text);
  });
  fc.assert(property, seeded(50));
});

test("any bytes give text with one kind of line end", () => {
  const property = fc.property(fc.uint8Array(), (bytes) => !decodeText(bytes).text.includes("\r"));
  fc.assert(property, seeded(200));
});
