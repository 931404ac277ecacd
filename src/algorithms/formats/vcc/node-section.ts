import { MOST } from "../../../core/model-limits";
import type { MeshNode } from "../../character";
import type { ByteReader, ByteWriter } from "./bytes";

export interface NodeSection {
  nodes: MeshNode[];
}

const WIDEST_ATTRIBUTE = 4;

export function writeNodes(out: ByteWriter, { nodes }: NodeSection): void {
  out.list(nodes, ({ name, vertices, triangles, hidden, extras, attributes }) => {
    out.text(name).u32(vertices, triangles).flags(hidden).json(extras);
    out.list(attributes, (each) => out.text(each.name).u32(each.width).packed(each.values));
  });
}

export function readNodes(reader: ByteReader): NodeSection {
  return { nodes: reader.list("nodes", () => readNode(reader)) };
}

function readNode(reader: ByteReader): MeshNode {
  const name = reader.text("a node's name");
  const vertices = reader.u32("a node's vertices", MOST.vertices);
  const triangles = reader.u32("a node's triangles", MOST.triangles);
  const [hidden] = reader.flags(1, "a node's flags");
  const extras = reader.json("a node's extras");
  const attributes = reader.list("attributes", () => {
    const key = reader.text("an attribute's name");
    if (!key.startsWith("_")) reader.fail(`The attribute "${key}" does not start with "_".`);
    const width = reader.u32("an attribute's width", WIDEST_ATTRIBUTE);
    if (width === 0) reader.fail(`The attribute "${key}" has no width.`);
    return {
      name: key,
      width,
      values: reader.floats(Float32Array, vertices * width, "an attribute"),
    };
  });
  return { name, vertices, triangles, hidden, extras, attributes };
}
