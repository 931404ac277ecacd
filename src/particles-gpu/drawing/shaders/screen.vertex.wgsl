// One quad over the whole view.
varying vUV: vec2f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let place = vec2f(f32(input.vertexIndex & 1), f32(input.vertexIndex >> 1));
  vertexOutputs.vUV = place;
  vertexOutputs.position = vec4f(2.0 * place - 1.0, 0.0, 1.0);
}
