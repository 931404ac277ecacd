import { expect, test } from "@jest/globals";
import { decodeText } from "../../src/core/decode-text";
import { SAVED_FORMS } from "../support/sample-files";

const TEXT = "title: café 花园\nsecond line\n";

test.each(Object.entries(SAVED_FORMS))("text saved with %s reads the same", (_, save) => {
  expect(decodeText(save(TEXT))).toEqual({ text: TEXT });
});

test.each([
  ["windows-1252", [0x63, 0x61, 0x66, 0xe9, 0x73], "cafés"],
  ["gbk", [0x61, 0xbb, 0xa8, 0xd4, 0xb0], "a花园"],
])("text in %s is read, and the guess is owned up to", (guessedEncoding, bytes, text) => {
  expect(decodeText(Uint8Array.from(bytes))).toEqual({ text, guessedEncoding });
});
