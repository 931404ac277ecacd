// Runs in the page before its own scripts. It counts the GPU objects that are made and not freed,
// and can take the context or device away as a failing driver would.
(() => {
  const WEBGL_OBJECTS = [
    "Buffer",
    "Texture",
    "Framebuffer",
    "Renderbuffer",
    "Program",
    "VertexArray",
  ];
  /** What the newest context or device holds. */
  const live = new Set();
  let lose = () => {};
  let compiled = 0;

  /**
   * Calls `observe` after each call of a method, if the browser has its class.
   * @template Result
   * @param {string} className
   * @param {string} method
   * @param {(result: Result, receiver: object, firstArgument: unknown) => unknown} observe
   */
  function watch(className, method, observe) {
    const prototype = Reflect.get(window, className)?.prototype;
    if (!prototype) return;
    prototype[method] = new Proxy(prototype[method], {
      apply(original, receiver, given) {
        const result = Reflect.apply(original, receiver, given);
        observe(/** @type {Result} */ (result), receiver, given[0]);
        return result;
      },
    });
  }

  watch("HTMLCanvasElement", "getContext", (context) => {
    if (!(context instanceof WebGL2RenderingContext)) return;
    const switcher = context.getExtension("WEBGL_lose_context");
    live.clear();
    lose = () => switcher?.loseContext();
  });
  for (const kind of WEBGL_OBJECTS) {
    watch("WebGL2RenderingContext", `create${kind}`, (made) => live.add(made));
    watch("WebGL2RenderingContext", `delete${kind}`, (_, _context, freed) => live.delete(freed));
  }
  watch("WebGL2RenderingContext", "linkProgram", () => compiled++);

  watch("GPUAdapter", "requestDevice", async (/** @type {Promise<GPUDevice>} */ request) => {
    const device = await request;
    live.clear();
    lose = () => device.destroy();
  });
  for (const kind of ["Buffer", "Texture"]) {
    watch("GPUDevice", `create${kind}`, (made) => live.add(made));
    watch(`GPU${kind}`, "destroy", (_, freed) => live.delete(freed));
  }
  watch("GPUDevice", "createRenderPipeline", () => compiled++);

  /** WebAssembly's memories are no part of the script heap. Each is met when its bytes are asked for. */
  const memories = /** @type {WeakRef<WebAssembly.Memory>[]} */ ([]);
  const met = new WeakSet();
  const bytesOf = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer")?.get;
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() {
      if (!met.has(this)) memories.push(new WeakRef(this));
      met.add(this);
      return bytesOf?.call(this);
    },
  });

  window.probe = {
    webAssemblyBytes: () =>
      memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0),
    gpuObjects: () => live.size,
    compiled: () => compiled,
    loseContext: () => lose(),
  };
})();
