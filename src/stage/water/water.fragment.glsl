varying vec3 place;
varying vec2 outline;
varying vec4 clip;

uniform vec3 eye;
uniform vec4 surface; // ripple, drift, 1 for an ellipse, 1 where the mirror is this surface's
uniform vec3 deepColor;
uniform vec3 sunDirection;
uniform vec3 sunColor;
uniform vec4 haze; // colour, density per metre
uniform vec3 fogLayer;

uniform sampler2D ripples;
uniform sampler2D mirror;
uniform highp sampler2D viewDepth;
uniform samplerCube clearSky;

const float MURK_PER_METRE = 1.5;
const float SHORE_METRES = 0.04;
// More than real water's 2%, so that a pond seen from its bank still shows the lanterns.
const float HEAD_ON_REFLECTANCE = 0.1;

vec2 slopeAt(vec2 point) {
  float drift = surface.y;
  vec2 broad = texture(ripples, point * 0.11 + drift * vec2(2.0, 1.0)).rg;
  vec2 crossing = texture(ripples, point * 0.17 - drift * vec2(1.0, 3.0) + 0.37).rg;
  vec2 fine = texture(ripples, point * 0.53 + drift * vec2(-6.0, 5.0)).rg;
  return (broad + crossing + 0.6 * fine - 1.3) * surface.x * 0.3;
}

void main() {
  vec2 slope = slopeAt(place.xz);
  if (surface.z > 0.5 && dot(outline, outline) > 1.0) discard;
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
  float range = length(eye - place);
  vec3 toEye = (eye - place) / range;
  vec3 bounce = reflect(-toEye, normal);
  bounce.y = abs(bounce.y);

  vec2 screen = clip.xy / clip.w * 0.5 + 0.5;
  vec2 size = vec2(textureSize(viewDepth, 0));
  float behind = abs(texelFetch(viewDepth, ivec2(min(screen * size, size - 1.0)), 0).r);
  float through = behind == 0.0 ? 100.0 : max(behind - clip.w, 0.0) * range / clip.w;

  // A tilted surface bends the reflection mostly up and down, which draws lights into streaks.
  vec2 away = -normalize(toEye.xz + 1e-5);
  vec2 bend = vec2(dot(slope, vec2(-away.y, away.x)) * 0.25, dot(slope, away) * 1.1);
  vec3 reflected = surface.w > 0.5
    ? textureLod(mirror, screen + bend * min(through, 1.0), 0.0).rgb
    : textureLod(clearSky, bounce, 0.0).rgb + sunColor * pow(max(dot(bounce, sunDirection), 0.0), 700.0) * 6.0;

  float grazing = 1.0 - abs(dot(normal, toEye));
  float fresnel = mix(HEAD_ON_REFLECTANCE, 1.0, pow(grazing, 3.5));
  float murk = (1.0 - exp(-MURK_PER_METRE * through)) * (1.0 - fresnel);
  vec4 color = vec4(reflected * fresnel + deepColor * murk, fresnel + murk);
  color.rgb = mix(haze.rgb * color.a, color.rgb, clearnessBetween(eye, place, haze.w, fogLayer));
  gl_FragColor = color * clamp(through / SHORE_METRES, 0.0, 1.0);
}
