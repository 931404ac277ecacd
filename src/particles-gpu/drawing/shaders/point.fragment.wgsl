varying corner: vec2f;
flat varying glow: vec3f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let inside = max(1.0 - dot(input.corner, input.corner), 0.0);
  fragmentOutputs.color = vec4f(input.glow * (inside * inside), 0.0);
}
