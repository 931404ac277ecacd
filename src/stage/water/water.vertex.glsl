attribute vec3 position;

uniform mat4 world;
uniform mat4 viewProjection;

varying vec3 place;
varying vec2 outline;
varying vec4 clip;

void main() {
  vec4 point = world * vec4(position, 1.0);
  place = point.xyz;
  outline = position.xy;
  clip = viewProjection * point;
  gl_Position = clip;
}
