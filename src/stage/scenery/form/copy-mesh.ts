import { Buffer as GpuBuffer } from "@babylonjs/core/Buffers/buffer.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { SubMesh } from "@babylonjs/core/Meshes/subMesh.js";
import { fitVertexBuffers } from "../../models/interleave";
import type { Shape } from "../../models/shape";
import type { Copy } from "../placing/copies";
import type { Setting } from "../setting";
import { AUDIENCES, type Audience } from "../sight";

/** Position and size; tint and fade; and the turn about Y with three numbers of the form's own. */
export const COPY_ATTRIBUTES = ["copyPlace", "copyLook", "copyMore"];
const FLOATS_PER_COPY = 4 * COPY_ATTRIBUTES.length;

/**
 * The copies to draw in this frame. They are stored by audience, those in view first, so each pass
 * draws the first so many of one buffer, which is freed with the meshes that read it.
 */
export class CopyList {
  readonly buffer: GpuBuffer;
  readonly meshes: CopyMesh[] = [];
  private readonly rows: Record<Audience, Float32Array>;
  private readonly counts: Record<Audience, number> = { view: 0, mirror: 0, shadow: 0 };

  constructor(
    readonly setting: Setting,
    private readonly capacity: number,
  ) {
    const room = (): Float32Array => new Float32Array(Math.max(capacity, 1) * FLOATS_PER_COPY);
    const { scene } = setting;
    this.rows = { view: room(), mirror: room(), shadow: room() };
    this.buffer = new GpuBuffer(scene.getEngine(), room(), true, FLOATS_PER_COPY, false, true);
  }

  get isFull(): boolean {
    const { view, mirror, shadow } = this.counts;
    return view + mirror + shadow >= this.capacity;
  }

  clear(): void {
    for (const audience of AUDIENCES) this.counts[audience] = 0;
  }

  add(audience: Audience, copy: Copy, fade: number, first = 0, second = 0, third = 0): void {
    const rows = this.rows[audience];
    const start = this.counts[audience]++ * FLOATS_PER_COPY;
    for (let axis = 0; axis < 3; axis++) {
      rows[start + axis] = copy.position[axis];
      rows[start + 4 + axis] = copy.tint[axis];
    }
    rows[start + 3] = copy.size;
    rows[start + 7] = fade;
    rows[start + 8] = copy.turn;
    rows[start + 9] = first;
    rows[start + 10] = second;
    rows[start + 11] = third;
  }

  /** Hands over what has been added since `clear`. */
  upload(): void {
    const all = this.rows.view;
    let end = this.counts.view * FLOATS_PER_COPY;
    for (const audience of AUDIENCES.slice(1)) {
      const rows = this.rows[audience].subarray(0, this.counts[audience] * FLOATS_PER_COPY);
      all.set(rows, end);
      end += rows.length;
    }
    if (end > 0) this.buffer.updateDirectly(all.subarray(0, end), 0, end / FLOATS_PER_COPY);
    for (const mesh of this.meshes) mesh.isVisible = end > 0;
  }

  /** How many copies the pass that is being drawn shows. */
  countInPass(): number {
    const { view, mirror, shadow } = this.counts;
    const audience = this.setting.audienceOfPass();
    if (audience === "view") return view;
    return view + mirror + (audience === "shadow" ? shadow : 0);
  }
}

/** A shape that is drawn once for each copy in a list, in one draw a pass. Its form places them. */
export class CopyMesh extends Mesh {
  /** While it is set, this many instances are drawn, whatever the list holds. */
  fixedCount?: number;

  constructor(
    name: string,
    { columns, indices }: Shape,
    private readonly copies: CopyList,
  ) {
    super(name, copies.setting.scene);
    const vertexCount = columns.position.length / 3;
    for (const [kind, values] of Object.entries(columns)) {
      this.setVerticesData(kind, values, false, values.length / vertexCount);
    }
    fitVertexBuffers(this);
    this.setIndices(indices);
    COPY_ATTRIBUTES.forEach((kind, index) => {
      this.setVerticesBuffer(copies.buffer.createVertexBuffer(kind, 4 * index, 4));
    });
    this.alwaysSelectAsActiveMesh = true;
    this.isPickable = false;
    this.freezeWorldMatrix();
    copies.meshes.push(this);
    this.onDisposeObservable.addOnce(() => copies.buffer.dispose());
  }

  /** Babylon's last step in every pass. */
  override _draw(part: SubMesh, fillMode: number): Mesh {
    const count = this.fixedCount ?? this.copies.countInPass();
    return count > 0 ? super._draw(part, fillMode, count) : this;
  }
}

/** `count` squares from −1 to 1 in X and Y that face +Z. Each has its number as its Z. */
export function squares(count: number): Shape {
  const each = (numbers: (square: number) => number[]): number[] =>
    Array.from({ length: count }, (_, square) => numbers(square)).flat();
  return {
    columns: {
      position: new Float32Array(each((z) => [-1, -1, z, 1, -1, z, 1, 1, z, -1, 1, z])),
      normal: new Float32Array(each(() => [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1])),
    },
    indices: new Uint32Array(each((square) => [0, 1, 2, 0, 2, 3].map((end) => 4 * square + end))),
  };
}
