// A grid that fades with distance, and a soft shadow under the model.
precision highp float;

uniform float spacing;
// The shadow's two radii, as shares of the floor's.
uniform vec2 footprint;

varying vec2 vPlace;
varying vec2 vShare;

float grid(float apart) {
  vec2 place = vPlace / apart;
  vec2 slope = fwidth(place);
  vec2 pixels = abs(place - round(place)) / slope;
  float crowded = smoothstep(0.08, 0.35, max(slope.x, slope.y));
  return clamp(1.0 - min(pixels.x, pixels.y), 0.0, 1.0) * (1.0 - crowded);
}

void main() {
  float fade = 1.0 - smoothstep(0.2, 1.0, length(vShare));
  float light = (0.025 + max(0.08 * grid(spacing), 0.17 * grid(5.0 * spacing))) * fade;
  float shadow = 0.45 * (1.0 - smoothstep(0.0, 1.0, length(vShare / footprint)));
  float opacity = light + shadow * (1.0 - light);
  gl_FragColor = vec4(vec3(0.85, 0.88, 1.0) * light / max(opacity, 1e-4), opacity);
}
