/**
 * Run in a page before its scripts, it makes the device the least that the standards allow, with
 * half-float targets as its one extra. Whatever then goes past a limit is logged as an error.
 */
export function actAsLeastDevice() {
  const gl = WebGL2RenderingContext.prototype;
  const SIDE = 2048;
  const LIMITS = new Map([
    [gl.MAX_TEXTURE_SIZE, SIDE],
    [gl.MAX_CUBE_MAP_TEXTURE_SIZE, SIDE],
    [gl.MAX_RENDERBUFFER_SIZE, SIDE],
    [gl.MAX_ARRAY_TEXTURE_LAYERS, 256],
    [gl.MAX_TEXTURE_IMAGE_UNITS, 16],
    [gl.MAX_VERTEX_TEXTURE_IMAGE_UNITS, 16],
    [gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS, 32],
    [gl.MAX_VERTEX_ATTRIBS, 16],
    [gl.MAX_VARYING_VECTORS, 15],
    [gl.MAX_VERTEX_UNIFORM_VECTORS, 256],
    [gl.MAX_FRAGMENT_UNIFORM_VECTORS, 224],
    [gl.MAX_UNIFORM_BLOCK_SIZE, 16_384],
    [gl.MAX_VERTEX_UNIFORM_BLOCKS, 12],
    [gl.MAX_FRAGMENT_UNIFORM_BLOCKS, 12],
    [gl.MAX_DRAW_BUFFERS, 4],
    [gl.MAX_SAMPLES, 4],
  ]);
  const EXTRAS = /color_buffer_float$|float_blend|float_linear|compress|norm16|multi_draw/;

  const wrap = (owner, name, act) => {
    const original = owner[name];
    owner[name] = function (...given) {
      return act(() => original.apply(this, given), given, this);
    };
  };
  const hold = (what, used, most) => {
    if (used > most) console.error(`Past the least device's limit: ${used} ${what}, of ${most}.`);
  };

  wrap(gl, "getParameter", (call, [name]) => LIMITS.get(name) ?? call());
  wrap(gl, "getExtension", (call, [name]) => (EXTRAS.test(name) ? null : call()));
  for (const name of ["texImage2D", "texImage3D", "texStorage2D", "texStorage3D"]) {
    wrap(gl, name, (call, given) => {
      // The short form of texImage2D ends with an image, and the others give a size.
      const { width = given[3], height = given[4] } = given.length === 6 ? given[5] : {};
      hold("texels a side", Math.max(width, height), SIDE);
      return call();
    });
  }

  const SAMPLERS = ["2D", "3D", "CUBE", "2D_SHADOW", "2D_ARRAY"].map(
    (name) => gl[`SAMPLER_${name}`],
  );
  SAMPLERS.push(gl.UNSIGNED_INT_SAMPLER_2D);
  const ROWS = { [gl.FLOAT_MAT4]: 4, [gl.FLOAT_MAT3]: 3 };
  const checked = new WeakSet();
  wrap(gl, "useProgram", (call, [program], context) => {
    if (!program || checked.has(program)) return call();
    checked.add(program);
    const all = (kind) => [...Array(context.getProgramParameter(program, kind)).keys()];
    const indices = all(gl.ACTIVE_UNIFORMS);
    const [types, sizes, blocks] = [gl.UNIFORM_TYPE, gl.UNIFORM_SIZE, gl.UNIFORM_BLOCK_INDEX].map(
      (name) => context.getActiveUniforms(program, indices, name),
    );
    const vectors = indices
      .filter((index) => blocks[index] < 0)
      .reduce((sum, index) => sum + sizes[index] * (ROWS[types[index]] ?? 1), 0);
    hold("uniform vectors", vectors, LIMITS.get(gl.MAX_FRAGMENT_UNIFORM_VECTORS));
    hold("samplers", types.filter((type) => SAMPLERS.includes(type)).length, 16);
    hold("uniform blocks", all(gl.ACTIVE_UNIFORM_BLOCKS).length, 12);
    for (const block of all(gl.ACTIVE_UNIFORM_BLOCKS)) {
      const size = context.getActiveUniformBlockParameter(
        program,
        block,
        gl.UNIFORM_BLOCK_DATA_SIZE,
      );
      hold("bytes in a uniform block", size, LIMITS.get(gl.MAX_UNIFORM_BLOCK_SIZE));
    }
    return call();
  });

  // A WebGPU device that is asked for nothing has the default limits, and checks them itself.
  if (!window.GPUAdapter) return;
  Object.defineProperty(GPUAdapter.prototype, "features", { get: () => new Set() });
  wrap(GPUAdapter.prototype, "requestDevice", (call, [{ requiredLimits = {} } = {}]) => {
    hold("raised limits", Object.keys(requiredLimits).length, 0);
    return call();
  });
}
