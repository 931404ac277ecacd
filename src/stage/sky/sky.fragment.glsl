// Stars are placed by a hash of 32 bits, and a fragment shader's integers may have only 16.
precision highp int;

varying vec3 ray;

uniform vec4 sun; // direction, brightness of the disc
uniform vec4 moon; // direction, brightness
uniform vec4 cloudLit; // colour, cover
uniform vec4 cloudShade; // colour, drift
uniform vec4 haze; // colour, optical depth straight up
uniform float stars;
uniform vec2 image; // share of the sky, turn in radians

uniform samplerCube clearSky;
uniform sampler2D noise;
uniform sampler2D panorama;

const float HALF_TURN = 3.14159265;
const float SUN_RADIUS = 0.016;
const float MOON_RADIUS = 0.026;
const float STAR_CELLS = 70.0;

vec3 scatter(vec3 cell) {
  uvec3 bits = uvec3(ivec3(cell) + 1000) * uvec3(0x7feb352du, 0x846ca68bu, 0x9e3779b9u);
  uint mixed = bits.x ^ (bits.y >> 3) ^ (bits.z >> 7);
  mixed = (mixed ^ (mixed >> 15)) * 0x846ca68bu;
  mixed ^= mixed >> 16;
  return vec3(uvec3(mixed, mixed >> 10, mixed >> 20) & 1023u) / 1023.0;
}

// One star in some cells, never narrower than a pixel, so that none flickers as the view turns.
vec3 starlight(vec3 direction, float pixel) {
  vec3 cell = floor(direction * STAR_CELLS);
  vec3 chance = scatter(cell);
  vec3 star = normalize(cell + 0.25 + 0.5 * chance);
  float radius = max(0.0008, 0.7 * pixel);
  float offset = length(direction - star) / radius;
  float magnitude = pow(scatter(cell + 311.0).x, 26.0) * 0.0014 / radius;
  return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.88, 0.72), chance.y) * magnitude * exp(-offset * offset);
}

vec3 moonlight(vec3 direction, float pixel) {
  vec3 offset = direction - moon.xyz;
  float angle = length(offset);
  float disc = 1.0 - smoothstep(MOON_RADIUS - pixel, MOON_RADIUS + pixel, angle);
  float seas = textureLod(noise, offset.xy * 9.0 + offset.z * 6.0 + 0.3, 1.0).g;
  vec3 face = vec3(1.0, 0.95, 0.82) * (0.3 + 0.5 * smoothstep(0.38, 0.62, seas));
  vec3 halo = vec3(0.55, 0.68, 1.0) * (0.07 * exp(-angle * 22.0) + 0.012 * exp(-angle * 5.0));
  return moon.w * mix(halo, face, disc);
}

float cloudDepth(vec2 place) {
  float drift = cloudShade.w;
  float shape = texture(noise, place + vec2(drift, 0.0)).r;
  float detail = texture(noise, place * 3.7 + vec2(2.0 * drift, drift)).g;
  return shape * 0.78 + detail * 0.22 - (0.7 - 0.4 * cloudLit.w);
}

void main() {
  vec3 direction = normalize(ray);
  float pixel = length(dFdy(direction));
  float aloft = smoothstep(0.02, 0.22, direction.y);

  vec3 color = textureLod(clearSky, direction, 0.0).rgb;
  float sunAngle = length(direction - sun.xyz);
  float sunDisc = 1.0 - smoothstep(SUN_RADIUS - pixel, SUN_RADIUS + pixel, sunAngle);
  color += vec3(1.0, 0.92, 0.78) * sun.w * (sunDisc + 0.03 * exp(-sunAngle * 9.0));
  if (stars > 0.0) {
    float clearOfMoon = smoothstep(MOON_RADIUS, 6.0 * MOON_RADIUS, length(direction - moon.xyz));
    color += stars * aloft * clearOfMoon * starlight(direction, pixel) + moonlight(direction, pixel);
  }

  vec2 place = direction.xz / (max(direction.y, 0.0) + 0.16) * 0.13;
  float depth = cloudDepth(place);
  float depthTowardsSun = cloudDepth(place + sun.xz * 0.012);
  float lit = clamp(0.62 + (depth - depthTowardsSun) * 8.0 - depth * 2.2, 0.0, 1.0);
  // A low sun lights only the clouds on its own side of the sky.
  float sunSide = 0.5 + 0.5 * dot(direction, sun.xyz);
  lit *= mix(sunSide * sunSide * sunSide, 1.0, smoothstep(0.15, 0.7, sun.y));
  vec3 cloud = mix(cloudShade.rgb, cloudLit.rgb, lit);
  color = mix(color, cloud, smoothstep(0.0, 0.14, depth) * aloft * min(10.0 * cloudLit.w, 0.92));

  if (image.x > 0.0) {
    float across = 0.5 + (atan(direction.x, -direction.z) + image.y) / (2.0 * HALF_TURN);
    float down = acos(clamp(direction.y, -1.0, 1.0)) / HALF_TURN;
    color = mix(color, textureLod(panorama, vec2(across, down), 0.0).rgb, image.x);
  }

  float clearness = exp(-haze.w / max(direction.y, 0.04));
  gl_FragColor = vec4(mix(haze.rgb, color, clearness), 1.0);
}
