// x and y are in clip space, and z is the opacity.
attribute vec3 position;
attribute vec2 uv;

varying vec2 texel;
varying float opacity;

void main() {
  texel = uv;
  opacity = position.z;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
