attribute position: vec3f;

uniform view: mat4x4f;
uniform spread: vec2f; // tangents of half the field of view, across and up

varying ray: vec3f;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let corner = vertexInputs.position.xy;
  vertexOutputs.ray = (vec4f(corner * uniforms.spread, -1.0, 0.0) * uniforms.view).xyz;
  vertexOutputs.position = vec4f(corner, 1.0, 1.0);
}
