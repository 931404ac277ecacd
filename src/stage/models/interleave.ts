import { Buffer as GpuBuffer } from "@babylonjs/core/Buffers/buffer.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { readColumns, type Shape } from "./shape";

/** WebGPU binds eight vertex buffers. Two are left for instances and for sway. */
const MOST_VERTEX_BUFFERS = 6;

/** Gives a mesh these attributes in one buffer, which is freed with it. */
export function setInterleaved(mesh: Mesh, columns: Shape["columns"]): void {
  const vertexCount = columns.position.length / 3;
  const floats = Object.values(columns).reduce((sum, { length }) => sum + length, 0);
  const stride = floats / vertexCount;
  const vertices = new Float32Array(floats);
  const layout: { kind: string; offset: number; width: number }[] = [];
  let offset = 0;
  for (const [kind, values] of Object.entries(columns)) {
    const width = values.length / vertexCount;
    for (let index = 0; index < values.length; index++) {
      vertices[Math.floor(index / width) * stride + offset + (index % width)] = values[index];
    }
    layout.push({ kind, offset, width });
    offset += width;
  }
  const buffer = new GpuBuffer(mesh.getEngine(), vertices, false, stride);
  for (const column of layout) {
    const view = buffer.createVertexBuffer(column.kind, column.offset, column.width);
    mesh.setVerticesBuffer(view, true, vertexCount);
  }
  mesh.onDisposeObservable.addOnce(() => buffer.dispose());
}

/** Packs a mesh's attributes into one buffer, if it has more than can be bound one by one. */
export function fitVertexBuffers(mesh: Mesh): void {
  const kinds = mesh
    .getVerticesDataKinds()
    .filter((kind) => !mesh.getVertexBuffer(kind)?.getIsInstanced());
  if (kinds.length > MOST_VERTEX_BUFFERS) setInterleaved(mesh, readColumns(mesh, kinds));
}
