// x and y are in clip space, and z is the opacity.
attribute position: vec3f;
attribute uv: vec2f;

varying texel: vec2f;
varying opacity: f32;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  vertexOutputs.texel = vertexInputs.uv;
  vertexOutputs.opacity = vertexInputs.position.z;
  vertexOutputs.position = vec4f(vertexInputs.position.xy, 0.0, 1.0);
}
