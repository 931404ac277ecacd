attribute position: vec3f;

uniform world: mat4x4f;
uniform viewProjection: mat4x4f;

varying place: vec3f;
varying outline: vec2f;
varying clip: vec4f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let point = uniforms.world * vec4f(vertexInputs.position.xyz, 1.0);
  vertexOutputs.place = point.xyz;
  vertexOutputs.outline = vertexInputs.position.xy;
  vertexOutputs.clip = uniforms.viewProjection * point;
  vertexOutputs.position = vertexOutputs.clip;
}
