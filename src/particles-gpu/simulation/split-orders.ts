import { CHILDREN_PER_ORDER } from "../../particles/placing/demand";
import { ORDER_WORDS, OrderWord, type BirthOrders } from "../../particles/storage/birth-orders";
import { RowState, type LayerParameters } from "../../particles/storage/layer-parameters";
import { ROW_MASK } from "../../particles/storage/particle-record";

/**
 * Fills `parts` with the orders that are for these layers, cut to what one thread bears.
 * Births past `most` could never find room, and are left out.
 * @returns How many were left out.
 */
export function splitOrders(
  orders: BirthOrders,
  layers: readonly (LayerParameters | undefined)[],
  most: number,
  parts: BirthOrders,
): number {
  const { integers } = orders;
  let room = most;
  let leftOut = 0;
  parts.length = 0;
  for (let at = 0; at < orders.length * ORDER_WORDS; at += ORDER_WORDS) {
    if (layers[integers[at + OrderWord.tag] & ROW_MASK]?.state !== RowState.awake) continue;
    const count = Math.min(integers[at + OrderWord.count], room);
    leftOut += integers[at + OrderWord.count] - count;
    room -= count;
    for (let first = 0; first < count; first += CHILDREN_PER_ORDER) {
      const part = parts.pushCopy(orders, at);
      parts.integers[part + OrderWord.count] = Math.min(count - first, CHILDREN_PER_ORDER);
      parts.integers[part + OrderWord.first] += first;
      parts.integers[part + OrderWord.start] += first * integers[at + OrderWord.spacing];
    }
  }
  return leftOut;
}
