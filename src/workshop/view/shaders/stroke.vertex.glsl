// Widens a line on the screen, and lifts it off the surface that it lies on.
precision highp float;

attribute vec3 position;
// The line's other end.
attribute vec3 normal;
// Which side of the line this corner is on, times its width in CSS pixels.
attribute vec2 uv;
attribute vec4 color;

uniform mat4 view;
uniform mat4 projection;
// In CSS pixels.
uniform vec2 paneSize;

varying vec4 vColor;

const float LIFT = 0.003;

vec4 onScreen(vec3 point) {
  return projection * vec4((view * vec4(point, 1.0)).xyz * (1.0 - LIFT), 1.0);
}

void main() {
  vec4 here = onScreen(position);
  vec4 there = onScreen(normal);
  vec2 along = normalize((there.xy / there.w - here.xy / here.w) * paneSize + 1e-9);
  vec2 offset = vec2(-along.y, along.x) * uv.x - along * abs(uv.x) * 0.5;
  vColor = color;
  gl_Position = here + vec4(offset / paneSize * here.w, 0.0, 0.0);
}
