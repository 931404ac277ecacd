attribute vec3 position;

uniform mat4 world;
uniform mat4 viewProjection;

varying vec2 uv;

void main() {
  uv = position.xy * 0.5 + 0.5;
  gl_Position = viewProjection * world * vec4(position, 1.0);
}
