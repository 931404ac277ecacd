// Dots that only add light, as point sprites: one vertex each.
flat varying vec3 glow;

void main() {
  Particle particle = readParticle(2 * (firstRecord + gl_VertexID));
  vec4 shine = curveAt(particle, CURVE_GLOW);
  vec4 onScreen = viewProjection * vec4(particle.position, 1.0);
  float pixels = particle.size * shine.w * pixelsPerMetre / max(onScreen.w, 0.001);
  float shown = max(pixels, LEAST_PIXELS);
  float kept = pixels / shown;

  glow = shine.rgb * (particle.gain * kept * kept * plainFadeAt(particle.position));
  gl_PointSize = shown;
  gl_Position = isClipped(particle.position) ? OUT_OF_VIEW : onScreen;
}
