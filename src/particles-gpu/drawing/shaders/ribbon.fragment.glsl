varying vec3 strip;
varying vec4 color;
flat varying float grain;

void main() {
  float across = max(1.0 - strip.x * strip.x, 0.0);
  float left = clamp(1.0 - strip.y, 0.0, 1.0);
  // Waves whose lengths share no measure, so that the beads never repeat.
  float beads = 0.5 + 0.3 * sin(strip.z) + 0.2 * sin(2.37 * strip.z);
  float broken = mix(1.0, 3.0 * beads * beads * beads, grain * smoothstep(0.0, 0.4, strip.y));
  vec4 shown = color * (across * left * left * broken);
  gl_FragColor = vec4(shown.rgb, min(shown.a, 1.0));
}
