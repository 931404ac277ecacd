// Averages a 4 by 4 tile of occlusion, leaving out texels that lie at another depth.
varying vec2 vUV;

uniform sampler2D source; // openness, depth

const float SAME_SURFACE = 0.12; // as a share of the depth

void main() {
  ivec2 size = textureSize(source, 0);
  ivec2 centre = ivec2(vUV * vec2(size));
  float depth = texelFetch(source, centre, 0).g;
  vec2 sum = vec2(0.0);
  for (int tap = 0; tap < 16; tap++) {
    ivec2 texel = clamp(centre + ivec2(tap & 3, tap >> 2) - 2, ivec2(0), size - 1);
    vec2 other = texelFetch(source, texel, 0).rg;
    sum += vec2(other.r, 1.0) * max(1.0 - abs(other.g - depth) / (SAME_SURFACE * depth), 0.0);
  }
  gl_FragColor = vec4(sum.x / sum.y, depth, 0.0, 1.0);
}
