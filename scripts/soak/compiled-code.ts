import type { CDPSession } from "playwright-core";

/** The start of a V8 heap snapshot. Its nodes are one flat list, with so many fields to each. */
interface SnapshotHead {
  snapshot: { meta: { node_fields: string[]; node_types: [string[], ...unknown[]] } };
  nodes: number[];
}

/** How much of a page's script heap is bytecode, machine code and the compiler's notes. */
export async function compiledCodeBytes(devTools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  devTools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devTools.send("HeapProfiler.takeHeapSnapshot");
  devTools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  // The profiler would otherwise go on tracking every object that moves.
  await devTools.send("HeapProfiler.disable");

  const { snapshot, nodes } = JSON.parse(chunks.join("")) as SnapshotHead;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ["type", "self_size"].map((name) => fields.indexOf(name));
  const code = types[0].indexOf("code");
  let bytes = 0;
  for (let first = 0; first < nodes.length; first += fields.length) {
    if (nodes[first + type] === code) bytes += nodes[first + size];
  }
  return bytes;
}
