varying ray: vec3f;

uniform sun: vec4f; // direction, brightness of the disc
uniform moon: vec4f; // direction, brightness
uniform cloudLit: vec4f; // colour, cover
uniform cloudShade: vec4f; // colour, drift
uniform haze: vec4f; // colour, optical depth straight up
uniform stars: f32;
uniform image: vec2f; // share of the sky, turn in radians

var clearSky: texture_cube<f32>;
var clearSkySampler: sampler;
var noise: texture_2d<f32>;
var noiseSampler: sampler;
var panorama: texture_2d<f32>;
var panoramaSampler: sampler;

const HALF_TURN = 3.14159265;
const SUN_RADIUS = 0.016;
const MOON_RADIUS = 0.026;
const STAR_CELLS = 70.0;

fn scatter(cell: vec3f) -> vec3f {
  let bits = vec3u(vec3i(cell) + 1000) * vec3u(0x7feb352du, 0x846ca68bu, 0x9e3779b9u);
  var mixed = bits.x ^ (bits.y >> 3u) ^ (bits.z >> 7u);
  mixed = (mixed ^ (mixed >> 15u)) * 0x846ca68bu;
  mixed ^= mixed >> 16u;
  return vec3f(vec3u(mixed, mixed >> 10u, mixed >> 20u) & vec3u(1023u)) / 1023.0;
}

// One star in some cells, never narrower than a pixel, so that none flickers as the view turns.
fn starlight(direction: vec3f, pixel: f32) -> vec3f {
  let cell = floor(direction * STAR_CELLS);
  let chance = scatter(cell);
  let star = normalize(cell + 0.25 + 0.5 * chance);
  let radius = max(0.0008, 0.7 * pixel);
  let offset = length(direction - star) / radius;
  let magnitude = pow(scatter(cell + 311.0).x, 26.0) * 0.0014 / radius;
  return mix(vec3f(0.7, 0.8, 1.0), vec3f(1.0, 0.88, 0.72), chance.y) * magnitude * exp(-offset * offset);
}

fn moonlight(direction: vec3f, pixel: f32) -> vec3f {
  let offset = direction - uniforms.moon.xyz;
  let angle = length(offset);
  let disc = 1.0 - smoothstep(MOON_RADIUS - pixel, MOON_RADIUS + pixel, angle);
  let seas = textureSampleLevel(noise, noiseSampler, offset.xy * 9.0 + offset.z * 6.0 + 0.3, 1.0).g;
  let face = vec3f(1.0, 0.95, 0.82) * (0.3 + 0.5 * smoothstep(0.38, 0.62, seas));
  let halo = vec3f(0.55, 0.68, 1.0) * (0.07 * exp(-angle * 22.0) + 0.012 * exp(-angle * 5.0));
  return uniforms.moon.w * mix(halo, face, disc);
}

fn cloudDepth(place: vec2f) -> f32 {
  let drift = uniforms.cloudShade.w;
  let shape = textureSample(noise, noiseSampler, place + vec2f(drift, 0.0)).r;
  let detail = textureSample(noise, noiseSampler, place * 3.7 + vec2f(2.0 * drift, drift)).g;
  return shape * 0.78 + detail * 0.22 - (0.7 - 0.4 * uniforms.cloudLit.w);
}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let sun = uniforms.sun;
  let direction = normalize(fragmentInputs.ray);
  let pixel = length(dpdy(direction));
  let aloft = smoothstep(0.02, 0.22, direction.y);

  var color = textureSampleLevel(clearSky, clearSkySampler, direction, 0.0).rgb;
  let sunAngle = length(direction - sun.xyz);
  let sunDisc = 1.0 - smoothstep(SUN_RADIUS - pixel, SUN_RADIUS + pixel, sunAngle);
  color += vec3f(1.0, 0.92, 0.78) * sun.w * (sunDisc + 0.03 * exp(-sunAngle * 9.0));
  if (uniforms.stars > 0.0) {
    let clearOfMoon = smoothstep(MOON_RADIUS, 6.0 * MOON_RADIUS, length(direction - uniforms.moon.xyz));
    color += uniforms.stars * aloft * clearOfMoon * starlight(direction, pixel) + moonlight(direction, pixel);
  }

  let place = direction.xz / (max(direction.y, 0.0) + 0.16) * 0.13;
  let depth = cloudDepth(place);
  let depthTowardsSun = cloudDepth(place + sun.xz * 0.012);
  var lit = saturate(0.62 + (depth - depthTowardsSun) * 8.0 - depth * 2.2);
  // A low sun lights only the clouds on its own side of the sky.
  let sunSide = 0.5 + 0.5 * dot(direction, sun.xyz);
  lit *= mix(sunSide * sunSide * sunSide, 1.0, smoothstep(0.15, 0.7, sun.y));
  let cloud = mix(uniforms.cloudShade.rgb, uniforms.cloudLit.rgb, lit);
  color = mix(color, cloud, smoothstep(0.0, 0.14, depth) * aloft * min(10.0 * uniforms.cloudLit.w, 0.92));

  if (uniforms.image.x > 0.0) {
    let across = 0.5 + (atan2(direction.x, -direction.z) + uniforms.image.y) / (2.0 * HALF_TURN);
    let down = acos(clamp(direction.y, -1.0, 1.0)) / HALF_TURN;
    let shown = textureSampleLevel(panorama, panoramaSampler, vec2f(across, down), 0.0).rgb;
    color = mix(color, shown, uniforms.image.x);
  }

  let clearness = exp(-uniforms.haze.w / max(direction.y, 0.04));
  fragmentOutputs.color = vec4f(mix(uniforms.haze.rgb, color, clearness), 1.0);
}
