// One quad over the whole view.
varying vec2 vUV;

void main() {
  vUV = vec2(float(gl_VertexID & 1), float(gl_VertexID >> 1));
  gl_Position = vec4(2.0 * vUV - 1.0, 0.0, 1.0);
}
