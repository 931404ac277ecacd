// Reads particles and their looks, for every vertex shader. particle.wgsl is its twin.
precision highp int;

// The particles, or for ribbons the trails.
uniform highp usampler2D records;
uniform highp sampler2D layers;
uniform highp sampler2D looks;
uniform int firstRecord;

uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewBack;
uniform vec4 clipPlane;
uniform vec4 fog;
// Density, level and thickness.
uniform vec3 fogLayer;
uniform vec3 fogColor;
uniform float nearPlane;
uniform float pixelsPerMetre;
// How long before the last step this frame lies, in seconds.
uniform float lag;
uniform float flashShare;

// Anything thinner is drawn this wide and fainter, so that it does not flicker between pixels.
const float LEAST_PIXELS = 2.0;
const vec4 OUT_OF_VIEW = vec4(2.0, 2.0, 2.0, 1.0);

struct Particle {
  vec3 position;
  vec3 velocity;
  // Zero unless it rests on a surface.
  vec3 normal;
  float age;
  // Age as a fraction of life.
  float progress;
  uint seed;
  uint family;
  int row;
  // Where its look starts in the table.
  ivec2 look;
  float size;
  float gain;
};

uint hash32(uint value) {
  uint bits = (value ^ (value >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  return bits ^ (bits >> 16);
}

// Four numbers from 0 to 1 that stay the same for a particle's whole life.
vec4 dice(uint seed, uint throwNumber) {
  uint bits = hash32(seed + throwNumber * 0x9e3779b9u);
  return (vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) + 0.5) / 256.0;
}

uvec4 recordTexel(int index) {
  return texelFetch(records, ivec2(index % RECORDS_WIDTH, index / RECORDS_WIDTH), 0);
}

vec4 layerTexel(int row, int texel) {
  return texelFetch(layers, ivec2((row % LAYERS_ACROSS) * LAYER_TEXELS + texel, row / LAYERS_ACROSS), 0);
}

vec4 lookTexel(Particle particle, int texel) {
  return texelFetch(looks, particle.look + ivec2(texel, 0), 0);
}

vec4 curveAt(Particle particle, int curve) {
  float place = particle.progress * float(CURVE_SAMPLES - 1);
  int before = min(int(place), CURVE_SAMPLES - 2);
  vec4 from = lookTexel(particle, curve + before);
  return mix(from, lookTexel(particle, curve + before + 1), place - float(before));
}

Particle readParticle(int firstTexel) {
  uvec4 place = recordTexel(firstTexel);
  uvec4 motion = recordTexel(firstTexel + 1);
  uint lifeTicks = (place.w >> LIFE_SHIFT) & TICKS_MASK;
  float age = float(place.w & TICKS_MASK) / float(TICKS_PER_SECOND);
  float back = min(lag, age);
  vec3 heading = uintBitsToFloat(motion.xyz);
  bool resting = (place.w & RESTING) != 0u;

  Particle particle;
  particle.velocity = resting ? vec3(0.0) : heading;
  particle.normal = resting ? heading : vec3(0.0);
  particle.position = uintBitsToFloat(place.xyz) - particle.velocity * back;
  particle.age = age - back;
  particle.progress = min(particle.age * float(TICKS_PER_SECOND) / float(lifeTicks), 1.0);
  particle.seed = (motion.w >> ID_SHIFT) | (lifeTicks << 18);
  particle.family = motion.w >> FAMILY_SHIFT;
  particle.row = int(motion.w & ROW_MASK);
  vec4 layer = layerTexel(particle.row, LAYER_LOOK);
  int look = int(layer.x);
  particle.look = ivec2((look % LOOKS_ACROSS) * LOOK_TEXELS, look / LOOKS_ACROSS);
  particle.size = max(layer.y + layer.z * (2.0 * dice(particle.seed, 0u).x - 1.0), 0.0);
  particle.gain = layer.w;
  return particle;
}

// Its colour from the palette, dimmed by twinkling.
vec3 varietyOf(Particle particle, float twinkleDepth) {
  vec4 variety = lookTexel(particle, LOOK_VARIETY);
  vec4 luck = dice(particle.seed, 0u);
  vec3 color = vec3(particle.gain);
  if (variety.x > 0.0) {
    uint choice = variety.y > 0.0 ? particle.family : uint(luck.y * variety.x);
    color *= lookTexel(particle, LOOK_PALETTE + int(choice % uint(variety.x))).rgb;
  }
  float wave = 0.5 + 0.5 * sin(6.2831853 * (particle.age * variety.z * (0.7 + 0.3 * luck.z) + luck.w));
  return color * mix(1.0, wave * wave * wave, twinkleDepth * flashShare);
}

float depthOf(vec3 position) {
  return dot(eye - position, viewBack);
}

// The width of a pixel at a place, in metres.
float pixelAt(vec3 position) {
  return max((viewProjection * vec4(position, 1.0)).w, 0.001) / pixelsPerMetre;
}

// The share of light that gets through the scene's fog: density, its square, start, 1 / length.
float clearnessAt(vec3 position) {
  if (fog.x + fog.y + fog.w + fogLayer.x == 0.0) return 1.0;
  float range = distance(position, eye);
  float clearness = exp(-range * (fog.x + fog.y * range)) * clamp(1.0 - (range - fog.z) * fog.w, 0.0, 1.0);
  // The mean density of the layer between the heights of the eye and the place.
  vec2 heights = (vec2(eye.y, position.y) - fogLayer.y) / fogLayer.z;
  vec2 shares = exp(-max(heights, 0.0));
  vec2 sums = min(heights, 0.0) - shares;
  float rise = heights.y - heights.x;
  float share = abs(rise) < 0.01 ? shares.x : (sums.y - sums.x) / rise;
  return pow(clearness, 2.2) * exp(-fogLayer.x * range * share);
}

// How much shows of what only adds light, after fog and the camera's nearness.
float plainFadeAt(vec3 position) {
  return clearnessAt(position) * smoothstep(0.0, 0.2, depthOf(position) - nearPlane);
}

bool isClipped(vec3 position) {
  return dot(vec4(position, 1.0), clipPlane) > 0.0;
}

// A quad's corners in the order that its indices expect, from -1 to 1.
vec2 cornerOf(int vertex) {
  return vec2(float(vertex & 1), float((vertex >> 1) & 1)) * 2.0 - 1.0;
}

vec3 directionOr(vec3 vector, vec3 fallback) {
  float squared = dot(vector, vector);
  return squared > 1e-10 ? vector * inversesqrt(squared) : fallback;
}
