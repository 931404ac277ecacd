// The light that falls on smoke and water. lighting.wgsl is its twin.
uniform vec3 skyColor;
uniform vec3 groundColor;
uniform vec3 sunColor;
uniform vec3 toSun;
// Position and range; colour times intensity, and a spot's outer cosine; its axis and inner cosine.
uniform vec4 lights[3 * NEARBY_LIGHTS];
uniform int lightCount;

// What white reflects: `middle`, plus `alongX` and `alongY` times the x and y of its normal.
struct Shading {
  vec3 middle;
  vec3 alongX;
  vec3 alongY;
};

// Light passes through a puff as well as off it, so no side is black and a back light glows.
void addLight(inout Shading shading, vec3 irradiance, vec3 toLight, mat3 frame) {
  vec3 local = toLight * frame;
  vec3 light = irradiance / 3.1415927;
  float behind = max(-local.z, 0.0);
  shading.middle += light * (0.55 + 0.22 * local.z + 0.5 * behind * behind * behind * behind);
  shading.alongX += light * 0.55 * local.x;
  shading.alongY += light * 0.55 * local.y;
}

// `frame` holds the sprite's x and y, and the direction to the eye.
Shading shadingAt(vec3 position, mat3 frame) {
  vec3 skyward = 0.5 * (skyColor - groundColor);
  Shading shading = Shading(mix(groundColor, skyColor, 0.7), skyward * frame[0].y, skyward * frame[1].y);
  addLight(shading, sunColor, toSun, frame);
  for (int index = 0; index < lightCount; index++) {
    vec4 place = lights[3 * index];
    vec3 offset = place.xyz - position;
    float squared = dot(offset, offset);
    float reach = 1.0 - squared / (place.w * place.w);
    if (reach <= 0.0) continue;
    // A flame is no point: its light levels off within a twentieth of its range.
    float softened = squared + 0.0025 * place.w * place.w;
    vec4 shine = lights[3 * index + 1];
    vec4 axis = lights[3 * index + 2];
    float cone = smoothstep(shine.w, axis.w, -dot(axis.xyz, offset) * inversesqrt(squared + 1e-6));
    addLight(shading, shine.rgb * cone * reach * reach / softened, offset * inversesqrt(softened), frame);
  }
  return shading;
}
