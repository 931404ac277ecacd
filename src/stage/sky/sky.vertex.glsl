attribute vec3 position;

uniform mat4 view;
uniform vec2 spread; // tangents of half the field of view, across and up

varying vec3 ray;

void main() {
  ray = vec3(position.xy * spread, -1.0) * mat3(view);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
