// Reads particles and their looks, for every vertex shader. particle.glsl is its twin.

// The particles, or for ribbons the trails.
var<storage, read> records: array<vec4u>;
// Which records to draw, in order, and for each group where its part of that list starts.
var<storage, read> order: array<u32>;
var<storage, read> draws: array<u32>;
var layers: texture_2d<f32>;
var looks: texture_2d<f32>;
uniform groupStartWord: i32;

uniform viewProjection: mat4x4f;
uniform eye: vec3f;
uniform viewRight: vec3f;
uniform viewUp: vec3f;
uniform viewBack: vec3f;
uniform clipPlane: vec4f;
uniform fog: vec4f;
// Density, level and thickness.
uniform fogLayer: vec3f;
uniform fogColor: vec3f;
uniform nearPlane: f32;
uniform pixelsPerMetre: f32;
// How long before the last step this frame lies, in seconds.
uniform lag: f32;
uniform flashShare: f32;

// Anything thinner is drawn this wide and fainter, so that it does not flicker between pixels.
const LEAST_PIXELS = 2.0;
const OUT_OF_VIEW = vec4f(2.0, 2.0, 2.0, 1.0);

struct Particle {
  position: vec3f,
  velocity: vec3f,
  // Zero unless it rests on a surface.
  normal: vec3f,
  age: f32,
  // Age as a fraction of life.
  progress: f32,
  seed: u32,
  family: u32,
  row: i32,
  // Where its look starts in the table.
  look: vec2i,
  size: f32,
  gain: f32,
}

fn hash32(value: u32) -> u32 {
  var bits = (value ^ (value >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  return bits ^ (bits >> 16);
}

// Four numbers from 0 to 1 that stay the same for a particle's whole life.
fn dice(seed: u32, throwNumber: u32) -> vec4f {
  let bits = hash32(seed + throwNumber * 0x9e3779b9u);
  return (vec4f((vec4u(bits) >> vec4u(0, 8, 16, 24)) & vec4u(255)) + 0.5) / 256.0;
}

fn slotOf(index: u32) -> u32 {
  return order[draws[uniforms.groupStartWord] + index];
}

fn layerTexel(row: i32, texel: i32) -> vec4f {
  return textureLoad(layers, vec2i((row % LAYERS_ACROSS) * LAYER_TEXELS + texel, row / LAYERS_ACROSS), 0);
}

fn lookTexel(particle: Particle, texel: i32) -> vec4f {
  return textureLoad(looks, particle.look + vec2i(texel, 0), 0);
}

fn curveAt(particle: Particle, curve: i32) -> vec4f {
  let place = particle.progress * f32(CURVE_SAMPLES - 1);
  let before = min(i32(place), CURVE_SAMPLES - 2);
  let start = lookTexel(particle, curve + before);
  return mix(start, lookTexel(particle, curve + before + 1), place - f32(before));
}

fn readParticle(firstTexel: u32) -> Particle {
  let place = records[firstTexel];
  let motion = records[firstTexel + 1];
  let lifeTicks = (place.w >> LIFE_SHIFT) & TICKS_MASK;
  let age = f32(place.w & TICKS_MASK) / f32(TICKS_PER_SECOND);
  let back = min(uniforms.lag, age);
  let heading = bitcast<vec3f>(motion.xyz);
  let resting = (place.w & RESTING) != 0u;

  var particle: Particle;
  particle.velocity = select(heading, vec3f(0.0), resting);
  particle.normal = select(vec3f(0.0), heading, resting);
  particle.position = bitcast<vec3f>(place.xyz) - particle.velocity * back;
  particle.age = age - back;
  particle.progress = min(particle.age * f32(TICKS_PER_SECOND) / f32(lifeTicks), 1.0);
  particle.seed = (motion.w >> ID_SHIFT) | (lifeTicks << 18);
  particle.family = motion.w >> FAMILY_SHIFT;
  particle.row = i32(motion.w & ROW_MASK);
  let layer = layerTexel(particle.row, LAYER_LOOK);
  let look = i32(layer.x);
  particle.look = vec2i((look % LOOKS_ACROSS) * LOOK_TEXELS, look / LOOKS_ACROSS);
  particle.size = max(layer.y + layer.z * (2.0 * dice(particle.seed, 0u).x - 1.0), 0.0);
  particle.gain = layer.w;
  return particle;
}

// Its colour from the palette, dimmed by twinkling.
fn varietyOf(particle: Particle, twinkleDepth: f32) -> vec3f {
  let variety = lookTexel(particle, LOOK_VARIETY);
  let luck = dice(particle.seed, 0u);
  var color = vec3f(particle.gain);
  if (variety.x > 0.0) {
    let choice = select(u32(luck.y * variety.x), particle.family, variety.y > 0.0);
    color *= lookTexel(particle, LOOK_PALETTE + i32(choice % u32(variety.x))).rgb;
  }
  let wave = 0.5 + 0.5 * sin(6.2831853 * (particle.age * variety.z * (0.7 + 0.3 * luck.z) + luck.w));
  return color * mix(1.0, wave * wave * wave, twinkleDepth * uniforms.flashShare);
}

fn depthOf(position: vec3f) -> f32 {
  return dot(uniforms.eye - position, uniforms.viewBack);
}

// The width of a pixel at a place, in metres.
fn pixelAt(position: vec3f) -> f32 {
  return max((uniforms.viewProjection * vec4f(position, 1.0)).w, 0.001) / uniforms.pixelsPerMetre;
}

// The share of light that gets through the scene's fog: density, its square, start, 1 / length.
fn clearnessAt(position: vec3f) -> f32 {
  let fog = uniforms.fog;
  if (fog.x + fog.y + fog.w + uniforms.fogLayer.x == 0.0) {
    return 1.0;
  }
  let range = distance(position, uniforms.eye);
  let clearness = exp(-range * (fog.x + fog.y * range)) * saturate(1.0 - (range - fog.z) * fog.w);
  // The mean density of the layer between the heights of the eye and the place.
  let layer = uniforms.fogLayer;
  let heights = (vec2f(uniforms.eye.y, position.y) - layer.y) / layer.z;
  let shares = exp(-max(heights, vec2f(0.0)));
  let sums = min(heights, vec2f(0.0)) - shares;
  let rise = heights.y - heights.x;
  let share = select((sums.y - sums.x) / rise, shares.x, abs(rise) < 0.01);
  return pow(clearness, 2.2) * exp(-layer.x * range * share);
}

// How much shows of what only adds light, after fog and the camera's nearness.
fn plainFadeAt(position: vec3f) -> f32 {
  return clearnessAt(position) * smoothstep(0.0, 0.2, depthOf(position) - uniforms.nearPlane);
}

fn isClipped(position: vec3f) -> bool {
  return dot(vec4f(position, 1.0), uniforms.clipPlane) > 0.0;
}

// A quad's corners in the order that its indices expect, from -1 to 1.
fn cornerOf(vertex: u32) -> vec2f {
  return vec2f(f32(vertex & 1), f32((vertex >> 1) & 1)) * 2.0 - 1.0;
}

fn directionOr(vector: vec3f, fallback: vec3f) -> vec3f {
  let squared = dot(vector, vector);
  return select(fallback, vector * inverseSqrt(squared), squared > 1e-10);
}
