import {
  addScaled,
  cross,
  dot,
  FORWARD,
  LEFT,
  ORIGIN,
  subtract,
  UP,
  type Vector,
} from "../../core/vector";
import { fromRotationVector } from "../rotation";
import type { Task } from "./task";

/** One way in which a joint can turn, and how fast each effector moves when it does. */
interface Column {
  joint: number;
  axis: Vector;
  velocities: number[];
}

/** The damping that remains at the target, as a share of the chain's length. */
const LEAST_DAMPING = 0.003;
/** A step that makes things worse is tried again this often, this much more damped each time. */
const RETRIES = 4;
const STIFFENING = 10;

/**
 * One step of damped least squares, Δθ = Jᵀ(JJᵀ + λ²I)⁻¹e, over all effectors at once. The damping
 * follows the error (Sugihara, 2011): calm when far or out of reach, and quick when near.
 */
export function dampedLeastSquaresPass(task: Task): void {
  const errors = task.pulls().flatMap(({ from, to }) => subtract(to, from));
  const columns = jacobianOf(task);
  const cost = task.cost();
  const start = task.save();
  let damping = cost / 2 + (LEAST_DAMPING * task.reachOf(task.goals[0].chain)) ** 2;

  for (let attempt = 0; attempt <= RETRIES; attempt++, damping *= STIFFENING) {
    const matrix = errors.map((_, row) =>
      errors.map((__, other) => {
        const products = columns.map(({ velocities }) => velocities[row] * velocities[other]);
        return sum(products) + (row === other ? damping : 0);
      }),
    );
    const forces = solvePositiveDefinite(matrix, errors);
    // From the tips inwards, so that each axis is still where the Jacobian found it.
    for (const joint of task.joints.toReversed()) {
      let turn = ORIGIN;
      for (const { axis, velocities } of columns.filter((column) => column.joint === joint)) {
        turn = addScaled(turn, axis, sum(velocities.map((speed, row) => speed * forces[row])));
      }
      if (dot(turn, turn) > 0) task.turn(joint, fromRotationVector(turn));
    }
    if (task.cost() < cost) return;
    task.restore(start);
  }
}

function jacobianOf(task: Task): Column[] {
  const pulls = task.pulls();
  return task.joints.flatMap((joint) => {
    const hinge = task.hingeOf(joint);
    const pivot = task.posed.position(joint);
    return (hinge ? [hinge] : [LEFT, UP, FORWARD]).map((axis) => {
      const velocities = task.goals.flatMap(({ chain }, index) =>
        task.posed.skeleton.contains(joint, chain[chain.length - 1])
          ? cross(axis, subtract(pulls[index].from, pivot))
          : ORIGIN,
      );
      return { joint, axis, velocities };
    });
  });
}

/** Gauss-Jordan elimination, which needs no pivoting for such a matrix. */
function solvePositiveDefinite(matrix: readonly number[][], right: readonly number[]): number[] {
  const rows = matrix.map((row, index) => [...row, right[index]]);
  rows.forEach((pivotRow, pivot) => {
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[pivot] / pivotRow[pivot];
      pivotRow.forEach((value, column) => (row[column] -= factor * value));
    }
  });
  return rows.map((row, index) => row[right.length] / row[index]);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
