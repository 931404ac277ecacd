varying vec2 uv;

uniform sampler2D picture;
uniform vec4 tint;

void main() {
  vec4 color = texture(picture, uv);
  gl_FragColor = vec4(pow(color.rgb, vec3(2.2)), color.a) * tint;
}
