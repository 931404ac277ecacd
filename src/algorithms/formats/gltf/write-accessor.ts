import type { Accessor, Document, GLTF } from "@gltf-transform/core";
import { EmberwalkError } from "../../../core/error";

export type Stored = Float32Array | Uint16Array | Uint32Array;

export function addAccessor(model: Document, type: GLTF.AccessorType, values: Stored): Accessor {
  if (!values.every(Number.isFinite)) {
    const message = "The character has a number that is too large for glTF.";
    throw new EmberwalkError({ message, hint: "Check the scales of its joints." });
  }
  const buffer = model.getRoot().listBuffers().at(0) ?? model.createBuffer();
  return model.createAccessor("", buffer).setType(type).setArray(values);
}
