import type { RendererName } from "../../src/stage/engine";

/** What the browser says that it draws with; nothing where it does not offer the renderer. */
export async function rasteriserOf(renderer: RendererName): Promise<string | undefined> {
  if (renderer === "webgpu") {
    const adapter = await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" });
    if (!adapter) return undefined;
    const { vendor, architecture, description } = adapter.info;
    return [vendor, architecture, description].filter(Boolean).join(" ") || "unnamed";
  }
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { powerPreference: "high-performance" });
  if (!context) return undefined;
  const unmasked = context.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
  const name = String(context.getParameter(unmasked ?? context.RENDERER));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}
