// Dots that only add light. WebGPU's points are one pixel wide, so each is a quad.
varying corner: vec2f;
flat varying glow: vec3f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let particle = readParticle(2 * slotOf(input.vertexIndex >> 2));
  let corner = cornerOf(input.vertexIndex);
  let shine = curveAt(particle, CURVE_GLOW);
  let size = particle.size * shine.w;
  let shown = max(size, LEAST_PIXELS * pixelAt(particle.position));
  let kept = size / shown;
  let offset = 0.5 * shown * (uniforms.viewRight * corner.x + uniforms.viewUp * corner.y);

  vertexOutputs.corner = corner;
  vertexOutputs.glow = shine.rgb * (particle.gain * kept * kept * plainFadeAt(particle.position));
  let onScreen = uniforms.viewProjection * vec4f(particle.position + offset, 1.0);
  vertexOutputs.position = select(onScreen, OUT_OF_VIEW, isClipped(particle.position));
}
