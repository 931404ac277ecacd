attribute position: vec3f;

uniform world: mat4x4f;
uniform viewProjection: mat4x4f;

varying uv: vec2f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  vertexOutputs.uv = vertexInputs.position.xy * 0.5 + 0.5;
  vertexOutputs.position = uniforms.viewProjection * uniforms.world * vec4f(vertexInputs.position, 1.0);
}
