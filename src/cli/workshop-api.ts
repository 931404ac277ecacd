// The package's entry "emberwalk/workshop": characters, their files and the algorithm library.
export { createLibrary } from "../algorithms/built-in";
export { readVccSection } from "../algorithms/formats/vcc/vcc";
export type { Library, Outcome } from "../algorithms/library";
export * from "../algorithms/toolkit";
export { readCharacterFile, writeCharacterFile } from "./convert";
