import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { EmberwalkError } from "../core/error";
import type { WebGpuCaches } from "./webgpu-caches";

export type RendererName = "webgpu" | "webgl2";

/** A running Babylon engine and the canvas that it draws on. */
export interface Graphics {
  engine: AbstractEngine;
  canvas: HTMLCanvasElement;
  renderer: RendererName;
  /** True where the processor does the drawing, for want of a GPU. */
  software: boolean;
  /** Resolves once everything submitted so far has been drawn. */
  finish(): Promise<void>;
  /** Resolves when the context or device is lost. The engine is then of no more use. */
  lost: Promise<unknown>;
  /** May be true a moment before `lost` resolves. */
  isLost(): boolean;
  /** Present on WebGPU. */
  caches?: WebGpuCaches;
}

const ENGINE_OPTIONS = {
  antialias: false,
  stencil: false,
  audioEngine: false,
  useExactSrgbConversions: true,
  // Babylon's own restoring loses whatever was baked on the GPU, and keeps a copy of every upload.
  // A scene is built again on a new engine instead.
  doNotHandleContextLost: true,
} as const;

/** Either WebGL2 extension lets a pass draw to half floats. */
const HALF_FLOAT_TARGETS = ["EXT_color_buffer_float", "EXT_color_buffer_half_float"];

const SOFTWARE_RASTERISERS = /swiftshader|llvmpipe|software|basic render/i;

/** Starts WebGPU where it works and is not declined, else WebGL2. */
export async function startGraphics(wanted: RendererName = "webgpu"): Promise<Graphics> {
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  // Each attempt has its own canvas, since a canvas keeps the first kind of context asked of it.
  const graphics =
    (wanted === "webgpu" ? await startWebGpu(document.createElement("canvas")) : undefined) ??
    (await startWebGl2(document.createElement("canvas")));
  if (graphics?.software) {
    // A software rasteriser takes many seconds to compile its decoder for these formats, and
    // anisotropic filtering, which costs a GPU next to nothing, doubles its frame time.
    Object.assign(graphics.engine.getCaps(), {
      bptc: undefined,
      astc: undefined,
      maxAnisotropy: 1,
    });
  }
  if (graphics) return graphics;
  throw new EmberwalkError({
    message: "This browser cannot draw the scene, because it offers no WebGL2.",
    hint: "Turn on hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.",
  });
}

async function startWebGpu(canvas: HTMLCanvasElement): Promise<Graphics | undefined> {
  const options = { powerPreference: "high-performance" } as const;
  const adapter = await navigator.gpu?.requestAdapter(options).catch(() => null);
  if (!adapter) return undefined;
  const [{ WebGPUEngine }, { WebGpuCaches }] = await Promise.all([
    import("@babylonjs/core/Engines/webgpuEngine.js"),
    import("./webgpu-caches"),
  ]);
  const engine = new WebGPUEngine(canvas, {
    ...options,
    ...ENGINE_OPTIONS,
    enableAllFeatures: true,
  });
  try {
    await engine.initAsync();
  } catch {
    return undefined;
  }
  const { vendor, architecture, description } = adapter.info ?? {};
  let isLost = false;
  return {
    engine,
    canvas,
    renderer: "webgpu",
    software: SOFTWARE_RASTERISERS.test(`${vendor} ${architecture} ${description}`),
    finish: () => engine._device.queue.onSubmittedWorkDone(),
    lost: engine._device.lost.then(() => (isLost = true)),
    isLost: () => isLost,
    caches: new WebGpuCaches(engine),
  };
}

async function startWebGl2(canvas: HTMLCanvasElement): Promise<Graphics | undefined> {
  const options = {
    alpha: false,
    antialias: false,
    stencil: false,
    powerPreference: "high-performance",
  } as const;
  const context = canvas.getContext("webgl2", options) as WebGL2RenderingContext | null;
  if (!context) return undefined;
  // Light, depth and particles all pass through such targets, so nothing can be drawn without.
  if (!HALF_FLOAT_TARGETS.some((name) => context.getExtension(name))) {
    throw new EmberwalkError({
      message: "This device cannot draw the scene, because its WebGL2 cannot draw to half floats.",
      hint: "Update the browser and the graphics driver, or use another device.",
    });
  }
  const { Engine } = await import("@babylonjs/core/Engines/engine.js");
  const engine = new Engine(canvas, false, {
    ...options,
    ...ENGINE_OPTIONS,
    loseContextOnDispose: true,
  });
  // Babylon takes only the first extension for that, and would give the sky's light no mip levels.
  Object.assign(engine.getCaps(), { colorBufferFloat: true, textureHalfFloatRender: true });
  return {
    engine,
    canvas,
    renderer: "webgl2",
    software: SOFTWARE_RASTERISERS.test(engine.getGlInfo().renderer),
    finish: async () => void (await engine.readPixels(0, 0, 1, 1)),
    lost: new Promise((resolve) => {
      canvas.addEventListener("webglcontextlost", (event) => resolve(event.preventDefault()));
    }),
    isLost: () => context.isContextLost(),
  };
}
