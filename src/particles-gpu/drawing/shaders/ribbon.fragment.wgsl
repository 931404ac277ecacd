varying strip: vec3f;
varying color: vec4f;
flat varying grain: f32;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let strip = input.strip;
  let across = max(1.0 - strip.x * strip.x, 0.0);
  let left = saturate(1.0 - strip.y);
  // Waves whose lengths share no measure, so that the beads never repeat.
  let beads = 0.5 + 0.3 * sin(strip.z) + 0.2 * sin(2.37 * strip.z);
  let broken = mix(1.0, 3.0 * beads * beads * beads, input.grain * smoothstep(0.0, 0.4, strip.y));
  let shown = input.color * (across * left * left * broken);
  fragmentOutputs.color = vec4f(shown.rgb, min(shown.a, 1.0));
}
