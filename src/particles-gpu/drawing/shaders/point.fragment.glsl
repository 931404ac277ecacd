flat varying vec3 glow;

void main() {
  vec2 corner = 2.0 * gl_PointCoord - 1.0;
  float inside = max(1.0 - dot(corner, corner), 0.0);
  gl_FragColor = vec4(glow * (inside * inside), 0.0);
}
