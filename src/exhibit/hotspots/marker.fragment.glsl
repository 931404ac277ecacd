varying vec2 texel;
varying float opacity;

uniform sampler2D atlas;

void main() {
  vec4 color = texture(atlas, texel);
  gl_FragColor = vec4(color.rgb, color.a * opacity);
}
