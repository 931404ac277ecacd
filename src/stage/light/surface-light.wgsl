// surface-light.glsl says what the three vectors of a light hold.
struct SurfaceLight {
  mainView: mat4x4f,
  haze: vec4f, // colour, density per metre
  fogLayer: vec4f,
  lightCount: vec4f,
  lightData: array<vec4f, LIGHT_VECTORS>,
};
var<uniform> surfaceLight: SurfaceLight;

// A flame or lamp has a size, so its light stops growing this close to it (metres squared).
const SOURCE_RADIUS_SQUARED = 0.16;

// A leaf passes some light, whichever side it falls on.
#ifdef THIN_SURFACE
const TRANSLUCENCY = 0.3;
#else
const TRANSLUCENCY = 0.0;
#endif

struct LocalShine {
  diffuse: vec3f,
  specular: vec3f,
};

fn localShine(place: vec3f, normal: vec3f, toEye: vec3f, roughness: f32) -> LocalShine {
  var sum = LocalShine(vec3f(0.0), vec3f(0.0));
  let slope = max(roughness * roughness, 0.06);
  let slope2 = slope * slope;
  let end = 3 * i32(surfaceLight.lightCount.x);
  for (var index = 0; index < end; index += 3) {
    let source = surfaceLight.lightData[index];
    let offset = source.xyz - place;
    let distance2 = dot(offset, offset);
    let reach = distance2 * source.w;
    if (reach >= 1.0) { continue; }
    let color = surfaceLight.lightData[index + 1];
    let axis = surfaceLight.lightData[index + 2];
    let toLight = offset * inverseSqrt(distance2 + 1e-6);
    let window = 1.0 - reach * reach;
    let cone = clamp(axis.w - dot(axis.xyz, toLight), 0.0, 1.0);
    let strength = window * window * cone * cone / (distance2 + SOURCE_RADIUS_SQUARED);
    let light = color.rgb * strength * mix(max(dot(normal, toLight), 0.0), 1.0, TRANSLUCENCY);
#ifdef UNLIT
    sum.diffuse += light * color.w;
#else
    // GGX, with the visibility term of Kelemen and Szirmay-Kalos.
    let halfway = normalize(toLight + toEye);
    let facing = dot(normal, halfway);
    let spread = facing * facing * (slope2 - 1.0) + 1.0;
    let incidence = max(dot(toLight, halfway), 0.3);
    sum.diffuse += light;
    sum.specular += light * slope2 / (4.0 * spread * spread * incidence * incidence);
#endif
  }
  return LocalShine(sum.diffuse * RECIPROCAL_PI, sum.specular * RECIPROCAL_PI);
}

#ifdef VIEW_OCCLUSION
var viewOcclusion: texture_2d<f32>;
var viewOcclusionSampler: sampler;

// Occlusion is known only for what the main view shows. Glass, and what water reflects, lie at
// another depth and get none.
fn occlusionAt(place: vec3f) -> f32 {
  let clip = surfaceLight.mainView * vec4f(place, 1.0);
  let known = textureSampleLevel(viewOcclusion, viewOcclusionSampler, clip.xy / clip.w * 0.5 + 0.5, 0.0).rg;
  return mix(known.r, 1.0, smoothstep(0.08, 0.3, abs(known.g - clip.w) / max(clip.w, 0.01)));
}
#endif
