import { BufferUsage, MapMode } from "@babylonjs/core/Engines/WebGPU/webgpuConstants.js";
import { WORD_BYTES } from "./layouts";

const STORAGE = BufferUsage.Storage | BufferUsage.CopyDst | BufferUsage.CopySrc;

/** The length of the largest buffer that the device can bind. */
export function mostWordsOf({ limits }: GPUDevice): number {
  return Math.floor(
    Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize) / WORD_BYTES,
  );
}

export function createStorage(
  device: GPUDevice,
  name: string,
  words: number,
  moreUsage = 0,
): GPUBuffer {
  const size = words * WORD_BYTES;
  return device.createBuffer({ label: `particle ${name}`, size, usage: STORAGE | moreUsage });
}

export function createUniform(device: GPUDevice, name: string, words: number): GPUBuffer {
  const usage = BufferUsage.Uniform | BufferUsage.CopyDst;
  return device.createBuffer({ label: `particle ${name}`, size: words * WORD_BYTES, usage });
}

/** Writes `count` words of `source`, from its word `first`, to word `at` of the buffer. */
export function writeWords(
  device: GPUDevice,
  buffer: GPUBuffer,
  at: number,
  source: Int32Array | Uint32Array | Float32Array,
  first = 0,
  count = source.length,
): void {
  if (count > 0) device.queue.writeBuffer(buffer, at * WORD_BYTES, source, first, count);
}

/** The first words of a buffer, as they are after all the work that is already submitted. */
export async function readWords(
  device: GPUDevice,
  source: GPUBuffer,
  words: number,
): Promise<Uint32Array> {
  const size = words * WORD_BYTES;
  const usage = BufferUsage.MapRead | BufferUsage.CopyDst;
  const copy = device.createBuffer({ label: "particle read-back", size, usage });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(source, 0, copy, 0, size);
  device.queue.submit([encoder.finish()]);
  try {
    await copy.mapAsync(MapMode.Read);
    return new Uint32Array(copy.getMappedRange().slice(0));
  } finally {
    copy.destroy();
  }
}
