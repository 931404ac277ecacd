// Triangles share no vertices here, so each corner knows which of the three it is.
precision highp float;

attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 color;
// The place of its value along the ramp, and 1 if it has a value at all.
attribute vec2 uv2;

uniform mat4 view;
uniform mat4 projection;
uniform float pointSize;

varying vec3 vWorld;
varying vec3 vSeen;
varying vec3 vNormal;
varying vec2 vUv;
varying vec4 vColor;
varying vec2 vValue;
varying vec3 vCorner;

// The share of its distance by which a surface that faces away is pushed back.
const float BACK_DROP = 0.0005;

void main() {
  vec4 seen = view * vec4(position, 1.0);
  vWorld = position;
  vSeen = seen.xyz;
  vNormal = mat3(view) * normal;
  vUv = uv;
  vColor = color;
  vValue = uv2;
  vCorner = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
  // Cloth is often lined with a copy of itself that faces the other way, and would flicker.
  float away = smoothstep(0.0, 0.2, dot(vNormal, normalize(seen.xyz)));
  gl_Position = projection * vec4(seen.xyz * (1.0 + BACK_DROP * away), 1.0);
  gl_PointSize = pointSize;
}
