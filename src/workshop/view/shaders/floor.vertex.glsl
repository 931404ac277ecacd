precision highp float;

attribute vec3 position;

uniform mat4 view;
uniform mat4 projection;
// The middle of the floor, and its radius.
uniform vec4 disc;

varying vec2 vPlace;
varying vec2 vShare;

void main() {
  vec3 world = disc.xyz + position * disc.w;
  vPlace = world.xz;
  vShare = position.xz;
  gl_Position = projection * view * vec4(world, 1.0);
}
