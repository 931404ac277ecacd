varying vec2 texel;
varying float opacity;

uniform sampler2D atlas;

void main() {
  vec4 color = texture(atlas, texel, -0.5);
  gl_FragColor = vec4(pow(color.rgb, vec3(2.2)), color.a * opacity);
}
