// Each light is three vectors:
//   position, and 1 / range squared
//   colour times candela, and 1 where it lights baked materials too
//   the cone's axis times its slope, and the cone's offset
layout(std140) uniform surfaceLight {
  mat4 mainView;
  vec4 haze; // colour, density per metre
  vec4 fogLayer;
  vec4 lightCount;
  vec4 lightData[LIGHT_VECTORS];
};

// A flame or lamp has a size, so its light stops growing this close to it (metres squared).
const float SOURCE_RADIUS_SQUARED = 0.16;

// A leaf passes some light, whichever side it falls on.
#ifdef THIN_SURFACE
const float TRANSLUCENCY = 0.3;
#else
const float TRANSLUCENCY = 0.0;
#endif

struct LocalShine {
  vec3 diffuse;
  vec3 specular;
};

LocalShine localShine(vec3 place, vec3 normal, vec3 toEye, float roughness) {
  LocalShine sum = LocalShine(vec3(0.0), vec3(0.0));
  float slope = max(roughness * roughness, 0.06);
  float slope2 = slope * slope;
  int end = 3 * int(lightCount.x);
  for (int index = 0; index < end; index += 3) {
    vec3 toLight = lightData[index].xyz - place;
    float distance2 = dot(toLight, toLight);
    float reach = distance2 * lightData[index].w;
    if (reach >= 1.0) continue;
    toLight *= inversesqrt(distance2 + 1e-6);
    float window = 1.0 - reach * reach;
    float cone = clamp(lightData[index + 2].w - dot(lightData[index + 2].xyz, toLight), 0.0, 1.0);
    float strength = window * window * cone * cone / (distance2 + SOURCE_RADIUS_SQUARED);
    vec3 light = lightData[index + 1].rgb * strength * mix(max(dot(normal, toLight), 0.0), 1.0, TRANSLUCENCY);
#ifdef UNLIT
    sum.diffuse += light * lightData[index + 1].w;
#else
    // GGX, with the visibility term of Kelemen and Szirmay-Kalos.
    vec3 halfway = normalize(toLight + toEye);
    float facing = dot(normal, halfway);
    float spread = facing * facing * (slope2 - 1.0) + 1.0;
    float incidence = max(dot(toLight, halfway), 0.3);
    sum.diffuse += light;
    sum.specular += light * slope2 / (4.0 * spread * spread * incidence * incidence);
#endif
  }
  return LocalShine(sum.diffuse * RECIPROCAL_PI, sum.specular * RECIPROCAL_PI);
}

#ifdef VIEW_OCCLUSION
uniform sampler2D viewOcclusion;

// Occlusion is known only for what the main view shows. Glass, and what water reflects, lie at
// another depth and get none.
float occlusionAt(vec3 place) {
  vec4 clip = mainView * vec4(place, 1.0);
  vec2 known = textureLod(viewOcclusion, clip.xy / clip.w * 0.5 + 0.5, 0.0).rg;
  return mix(known.r, 1.0, smoothstep(0.08, 0.3, abs(known.g - clip.w) / max(clip.w, 0.01)));
}
#endif
