// Averages a 4 by 4 tile of occlusion, leaving out texels that lie at another depth.
varying vUV: vec2f;

var source: texture_2d<f32>; // openness, depth

const SAME_SURFACE = 0.12; // as a share of the depth

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let size = vec2i(textureDimensions(source, 0));
  let centre = vec2i(fragmentInputs.vUV * vec2f(size));
  let depth = textureLoad(source, centre, 0).g;
  var sum = vec2f(0.0);
  for (var tap = 0; tap < 16; tap++) {
    let texel = clamp(centre + vec2i(tap & 3, tap >> 2u) - 2, vec2i(0), size - 1);
    let other = textureLoad(source, texel, 0).rg;
    sum += vec2f(other.r, 1.0) * max(1.0 - abs(other.g - depth) / (SAME_SURFACE * depth), 0.0);
  }
  fragmentOutputs.color = vec4f(sum.x / sum.y, depth, 0.0, 1.0);
}
