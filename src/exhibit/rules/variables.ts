import { EmberwalkError } from "../../core/error";
import { Registry } from "../../core/registry";
import { kindOfValue, type VariableValue } from "../../scene-file/blocks/block";
import type { VariableData } from "../../scene-file/sections/rules";

/** A scene's variables. Each keeps the kind of value that it starts with. */
export class Variables {
  private readonly cells = new Registry<{ start: VariableValue; value: VariableValue }>("variable");

  constructor(
    data: readonly VariableData[],
    private readonly onChange: (id: string) => void,
  ) {
    for (const { id, value } of data) this.cells.add(id, { start: value, value });
  }

  get values(): Record<string, VariableValue> {
    return Object.fromEntries(this.cells.names().map((id) => [id, this.get(id)]));
  }

  get(id: string): VariableValue {
    return this.cells.get(id).value;
  }

  set(id: string, value: VariableValue): void {
    const cell = this.cells.get(id);
    const isEndless = typeof value === "number" && !Number.isFinite(value);
    if (typeof value !== typeof cell.start || isEndless) {
      throw new EmberwalkError({
        message: `The variable "${id}" cannot hold ${String(value)}.`,
        hint: `Give it ${kindOfValue(cell.start)}.`,
      });
    }
    if (value === cell.value) return;
    cell.value = value;
    this.onChange(id);
  }

  /** Back to how they start, or to some saved values. No rule hears of it. */
  reset(saved: Record<string, VariableValue> = {}): void {
    for (const id of this.cells.names()) {
      const cell = this.cells.get(id);
      cell.value = typeof saved[id] === typeof cell.start ? saved[id] : cell.start;
    }
  }
}
