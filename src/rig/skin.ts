import type { Vec3 } from "../core/geometry";
import { JOINT_STRIDE, ROTATION, SCALE, type Pose } from "./pose";
import { NO_JOINT, type Skeleton } from "./skeleton";

/** Numbers in a 4×4 matrix, which is column-major as in glTF. */
export const MATRIX_SIZE = 16;
/** Joints that can move one vertex. */
export const INFLUENCES = 4;

/** What vertices are weighted to. Several skins, and rigid props, make one list of these. */
export interface Binding {
  joint: number;
  /** From the mesh's space to the joint's, in the pose in which it was bound. */
  inverseBind: ArrayLike<number>;
}

/** Vertices with `INFLUENCES` bindings and weights each. */
export interface SkinnedVertices {
  positions: Float32Array;
  bindings: Float32Array;
  weights: Float32Array;
}

/** Turns poses into skinning matrices, with no allocation and no object for a joint. */
export class Skin {
  private readonly joints: Int32Array;
  private readonly inverseBinds: Float64Array;
  /** The joints that some binding depends on, parents first. */
  private readonly needed: Int32Array;
  /** The model-space matrix of each joint. */
  private readonly matrices: Float64Array;
  private readonly localMatrix = new Float64Array(MATRIX_SIZE);

  constructor(
    private readonly skeleton: Skeleton,
    readonly bindings: readonly Binding[],
  ) {
    this.joints = Int32Array.from(bindings, (binding) => binding.joint);
    this.inverseBinds = Float64Array.from(bindings.flatMap((each) => Array.from(each.inverseBind)));
    this.needed = Int32Array.from(new Set(bindings.flatMap((each) => skeleton.lineOf(each.joint))));
    this.matrices = new Float64Array(skeleton.jointCount * MATRIX_SIZE);
  }

  /** Writes one matrix for each binding to `out`, from `offset` on. */
  writeMatrices(pose: Pose, out: Float32Array, offset = 0): void {
    const { joints, needed, matrices, localMatrix } = this;
    for (let index = 0; index < needed.length; index++) {
      const joint = needed[index];
      const parent = this.skeleton.parents[joint];
      const at = joint * MATRIX_SIZE;
      compose(localMatrix, pose, joint * JOINT_STRIDE);
      if (parent === NO_JOINT) matrices.set(localMatrix, at);
      else multiplyAffine(matrices, at, matrices, parent * MATRIX_SIZE, localMatrix, 0);
    }
    for (let binding = 0; binding < joints.length; binding++) {
      const at = binding * MATRIX_SIZE;
      const joint = joints[binding] * MATRIX_SIZE;
      multiplyAffine(out, offset + at, matrices, joint, this.inverseBinds, at);
    }
  }

  /** Where the vertices lie in a pose, as the GPU would place them. */
  deform({ positions, bindings, weights }: SkinnedVertices, pose: Pose): Float32Array {
    const matrices = new Float32Array(this.bindings.length * MATRIX_SIZE);
    this.writeMatrices(pose, matrices);
    const deformed = new Float32Array(positions.length);
    for (let influence = 0; influence < weights.length; influence++) {
      if (weights[influence] === 0) continue;
      const vertex = Math.floor(influence / INFLUENCES) * 3;
      const [x, y, z]: Vec3 = [positions[vertex], positions[vertex + 1], positions[vertex + 2]];
      for (let axis = 0; axis < 3; axis++) {
        const row = bindings[influence] * MATRIX_SIZE + axis;
        const turned = matrices[row] * x + matrices[row + 4] * y + matrices[row + 8] * z;
        deformed[vertex + axis] += (turned + matrices[row + 12]) * weights[influence];
      }
    }
    return deformed;
  }
}

function compose(out: Float64Array, pose: Pose, at: number): void {
  const x = pose[at + ROTATION];
  const y = pose[at + ROTATION + 1];
  const z = pose[at + ROTATION + 2];
  const w = pose[at + ROTATION + 3];
  const sx = pose[at + SCALE];
  const sy = pose[at + SCALE + 1];
  const sz = pose[at + SCALE + 2];
  out[0] = (1 - 2 * (y * y + z * z)) * sx;
  out[1] = 2 * (x * y + w * z) * sx;
  out[2] = 2 * (x * z - w * y) * sx;
  out[4] = 2 * (x * y - w * z) * sy;
  out[5] = (1 - 2 * (x * x + z * z)) * sy;
  out[6] = 2 * (y * z + w * x) * sy;
  out[8] = 2 * (x * z + w * y) * sz;
  out[9] = 2 * (y * z - w * x) * sz;
  out[10] = (1 - 2 * (x * x + y * y)) * sz;
  out[12] = pose[at];
  out[13] = pose[at + 1];
  out[14] = pose[at + 2];
  out[15] = 1;
}

/** `a × b` for matrices whose last row is 0, 0, 0, 1. The zeros of `out` are left as they are. */
function multiplyAffine(
  out: Float32Array | Float64Array,
  at: number,
  a: Float64Array,
  aAt: number,
  b: Float64Array,
  bAt: number,
): void {
  for (let row = 0; row < 3; row++) {
    const x = a[aAt + row];
    const y = a[aAt + row + 4];
    const z = a[aAt + row + 8];
    const w = a[aAt + row + 12];
    out[at + row] = x * b[bAt] + y * b[bAt + 1] + z * b[bAt + 2];
    out[at + row + 4] = x * b[bAt + 4] + y * b[bAt + 5] + z * b[bAt + 6];
    out[at + row + 8] = x * b[bAt + 8] + y * b[bAt + 9] + z * b[bAt + 10];
    out[at + row + 12] = x * b[bAt + 12] + y * b[bAt + 13] + z * b[bAt + 14] + w;
  }
  out[at + 15] = 1;
}
