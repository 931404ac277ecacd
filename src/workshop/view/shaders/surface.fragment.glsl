precision highp float;

// The indices of the page's styles.
const int POINTS = 0;
const int WIREFRAME = 1;
const float GAMMA = 2.2;
const float CONTOURS = 20.0;
const vec3 KEY_DIRECTION = vec3(-0.42, 0.57, 0.71);
const vec3 FILL_DIRECTION = vec3(0.8, -0.1, 0.59);
const vec3 ACCENT = vec3(1.0, 0.41, 0.08);
const vec3 UNPAINTED = vec3(0.09, 0.09, 0.1);

uniform int style;
uniform vec4 baseColor;
uniform vec3 glow;
// Roughness, how far it is lit, the opacity below which it is cut out, and 1 if it is faceted.
uniform vec4 finish;
// 1 for each of the two maps that is used.
uniform vec2 mapShares;
uniform sampler2D colorMap;
uniform sampler2D glowMap;
uniform vec3 ramp[6];
// 0 where no values are painted.
uniform int rampLength;
uniform float contours;
// A cutting plane's normal and offset; all 0 for none.
uniform vec4 plane;
uniform float pixelRatio;

varying vec3 vWorld;
varying vec3 vSeen;
varying vec3 vNormal;
varying vec2 vUv;
varying vec4 vColor;
varying vec2 vValue;
varying vec3 vCorner;

// 1 on a line of this width in CSS pixels, round where `gap` is 0.
float onLine(float gap, float slope, float width) {
  float pixels = abs(gap) / max(slope, 1e-12);
  return clamp(0.5 * width * pixelRatio + 0.5 - pixels, 0.0, 1.0);
}

vec3 painted() {
  float place = clamp(vValue.x, 0.0, 1.0) * float(rampLength - 1);
  int below = min(int(place), rampLength - 2);
  vec3 color = mix(ramp[below], ramp[below + 1], place - float(below));
  float level = vValue.x * CONTOURS;
  float contour = style == POINTS ? 0.0 : onLine(level - round(level), fwidth(level), 1.0);
  return vValue.y < 0.999 ? UNPAINTED : color * (1.0 - 0.55 * contour * contours);
}

vec3 lit(vec3 color, vec3 normal) {
  vec3 toEye = normalize(-vSeen);
  float key = max(dot(normal, KEY_DIRECTION) * 0.9 + 0.1, 0.0);
  float fill = max(dot(normal, FILL_DIRECTION), 0.0);
  vec3 light = vec3(0.15, 0.155, 0.175) * (1.0 + 0.4 * normal.y);
  light += vec3(0.84, 0.81, 0.76) * key + vec3(0.14, 0.16, 0.2) * fill;
  float gloss = 1.0 - finish.x;
  float glint = max(dot(normal, normalize(KEY_DIRECTION + toEye)), 0.0);
  float rim = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 4.0);
  vec3 sheen = vec3(0.22 * gloss * gloss * pow(glint, 8.0 + 80.0 * gloss));
  return color * mix(vec3(1.0), light, finish.y) + (sheen + vec3(0.06, 0.07, 0.09) * rim) * finish.y;
}

void main() {
  vec4 texel = mix(vec4(1.0), texture2D(colorMap, vUv), mapShares.x);
  vec3 glowing = pow(mix(vec3(1.0), texture2D(glowMap, vUv).rgb, mapShares.y), vec3(GAMMA));
  vec4 color = baseColor * vColor * vec4(pow(texel.rgb, vec3(GAMMA)), texel.a);
  if (rampLength > 0) color.rgb = painted();

  vec3 facet = normalize(cross(dFdx(vSeen), dFdy(vSeen)));
  vec3 normal = normalize(vNormal);
  vec3 shaded;
  if (style == POINTS) {
    if (length(gl_PointCoord - 0.5) > 0.5) discard;
    shaded = color.rgb * mix(0.12, 1.1, smoothstep(-0.35, 0.5, dot(normal, normalize(-vSeen))));
  } else {
    normal = finish.w > 0.5 ? facet : faceforward(normal, -facet, normal);
    shaded = lit(color.rgb, normal) + glow * glowing;
  }
  if (style == WIREFRAME) {
    vec3 gaps = vCorner / max(fwidth(vCorner), 1e-9);
    float edge = onLine(min(gaps.x, min(gaps.y, gaps.z)), 1.0, 1.1);
    shaded = mix(shaded * 0.05 + 0.008, mix(shaded, color.rgb, 0.55) * 1.15, edge * edge);
  }
  if (plane.xyz != vec3(0.0)) {
    float side = dot(plane.xyz, vWorld) - plane.w;
    shaded = mix(shaded, ACCENT, max(onLine(side, fwidth(side), 2.5), side > 0.0 ? 0.14 : 0.0));
  }
  if (color.a < finish.z) discard;
  gl_FragColor = vec4(pow(shaded, vec3(1.0 / GAMMA)), finish.z < 0.0 ? color.a : 1.0);
}
