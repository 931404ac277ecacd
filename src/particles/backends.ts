import { EmberwalkError } from "../core/error";
import { CpuSimulator } from "./cpu/cpu-simulator";
import type { EffectPlan } from "./definition/plan";
import type { PlacedEffect, RunningLayer } from "./placing/placed-effect";
import type { Expectation, GpuBackedSimulator, Simulator } from "./simulator";
import { BirthOrders } from "./storage/birth-orders";
import { MESH_TRIANGLE_FLOATS } from "./storage/layer-parameters";
import { MAX_ROWS } from "./storage/particle-record";
import type { World } from "./world";

/** In the mesh emitters of all placed effects. They fit a buffer that every WebGPU device binds. */
const MOST_MESH_TRIANGLES = 2_000_000;

/** The rows of the parameter table, and the simulator that runs each. */
export class Backends {
  readonly cpu = new CpuSimulator();
  readonly rows: (RunningLayer | undefined)[] = [];
  /** The births of the step in hand. */
  readonly orders = new BirthOrders();
  private gpu: GpuBackedSimulator | undefined;
  /** No row below this is free. */
  private firstFree = 0;

  /** Frees any GPU simulator, with its particles, and takes this one. Layers must be installed. */
  useGpu(gpu: GpuBackedSimulator): void {
    this.gpu?.dispose();
    this.gpu = gpu;
    gpu.mirror(() => this.cpu.frame);
  }

  private get simulators(): Simulator[] {
    return this.gpu ? [this.cpu, this.gpu] : [this.cpu];
  }

  get dropped(): number {
    return this.orders.lost + this.cpu.dropped + (this.gpu?.dropped ?? 0);
  }

  get bytes(): number {
    return this.cpu.bytes + (this.gpu?.bytes ?? 0);
  }

  /** The lowest free rows, so that the table stays short. They are taken by `install`. */
  findRows({ layers, meshes }: EffectPlan): number[] {
    if (meshes.some(Boolean)) this.checkRoomFor(meshes);
    while (this.rows[this.firstFree]) this.firstFree++;
    const found: number[] = [];
    for (let row = this.firstFree; found.length < layers.length; row++) {
      if (row === MAX_ROWS) {
        throw new EmberwalkError({
          message: `A scene's effects can have ${MAX_ROWS.toLocaleString("en")} layers between them.`,
          hint: "Remove some effects, or use ones with fewer layers.",
        });
      }
      if (!this.rows[row]) found.push(row);
    }
    return found;
  }

  /** Adds an effect's layers, or passes on their changed parameters. */
  install(effect: PlacedEffect): void {
    for (const layer of effect.layers) {
      this.rows[layer.row] = layer;
      this.simulatorOf(layer).setLayer(layer.parameters);
    }
    effect.changed = false;
  }

  uninstall(effect: PlacedEffect): void {
    for (const layer of effect.layers) {
      this.simulatorOf(layer).removeLayer(layer.row);
      this.cpu.cancelOrders(layer.row);
      this.rows[layer.row] = undefined;
      this.firstFree = Math.min(this.firstFree, layer.row);
    }
    while (this.rows.length > 0 && !this.rows.at(-1)) this.rows.pop();
  }

  expect(expectation: Expectation): void {
    this.cpu.expect(expectation);
    this.gpu?.expect(expectation);
  }

  /** Runs one step. The last step's events on the CPU may be orders for either simulator. */
  step(world: World): void {
    const { cpu, orders } = this;
    orders.takeFrom(cpu.events.orders);
    cpu.step(orders, world);
    this.gpu?.step(orders, world);
    orders.length = 0;
  }

  /** Gives an effect that has no particles those of a rehearsal, with the events still to come. */
  adopt(effect: PlacedEffect, rehearsed: CpuSimulator): void {
    this.install(effect);
    for (const layer of effect.layers) {
      this.simulatorOf(layer).adopt(layer.row, rehearsed.contentsOf(layer.row));
    }
    this.cpu.events.orders.takeFrom(rehearsed.events.orders);
  }

  count({ layers }: PlacedEffect): number {
    let count = 0;
    for (const layer of layers) count += this.simulatorOf(layer).count(layer.row);
    return count;
  }

  async refreshCounts(): Promise<void> {
    await this.gpu?.refreshCounts();
  }

  /** The records of these layers' particles, in a block from each simulator. */
  read(layers: readonly RunningLayer[]): Promise<Uint32Array[]> {
    return Promise.all(
      this.simulators.map((simulator) => {
        const own = layers.filter((layer) => this.simulatorOf(layer) === simulator);
        return simulator.read(own.map(({ row }) => row));
      }),
    );
  }

  dispose(): void {
    for (const simulator of this.simulators) simulator.dispose();
    this.rows.length = 0;
  }

  /** Effects that are placed from one definition share its meshes. */
  private checkRoomFor(meshes: EffectPlan["meshes"]): void {
    let floats = 0;
    const placed = this.rows.map((layer) => layer?.parameters.mesh);
    for (const mesh of new Set([...placed, ...meshes])) floats += mesh?.length ?? 0;
    if (floats <= MOST_MESH_TRIANGLES * MESH_TRIANGLE_FLOATS) return;
    const most = MOST_MESH_TRIANGLES.toLocaleString("en");
    throw new EmberwalkError({
      message: `A scene's mesh emitters can have ${most} triangles between them.`,
      hint: "Give them simpler meshes.",
    });
  }

  private simulatorOf(layer: RunningLayer): Simulator {
    return layer.resolved.signals ? this.cpu : (this.gpu ?? this.cpu);
  }
}
