attribute vec3 position;

uniform mat4 world;
uniform mat4 viewProjection;

varying vec3 place;

void main() {
  place = (world * vec4(position, 1.0)).xyz;
  gl_Position = viewProjection * vec4(place, 1.0);
}
