import { chromium, type Browser } from "playwright-core";
import { ensureBrowser } from "./ensure-browser";

/** What draws: Chromium's own software rasteriser, Mesa's (WebGL2 only), or the machine's GPU. */
export type Rasteriser = "swiftshader" | "llvmpipe" | "gpu";

const QUIET_FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const RASTERISER_FLAGS: Record<Rasteriser, string[]> = {
  swiftshader: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
  ],
  llvmpipe: ["--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"],
  gpu: ["--enable-gpu", "--enable-unsafe-webgpu", "--ignore-gpu-blocklist"],
};

export const RASTERISERS = Object.keys(RASTERISER_FLAGS) as Rasteriser[];

/** Starts a headless browser. SwiftShader gives both renderers on a machine with no GPU. */
export function launchBrowser(rasteriser: Rasteriser = "swiftshader"): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureBrowser(),
    args: [...QUIET_FLAGS, ...RASTERISER_FLAGS[rasteriser]],
  });
}
