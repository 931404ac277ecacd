// The light that falls on smoke and water. lighting.glsl is its twin.
uniform skyColor: vec3f;
uniform groundColor: vec3f;
uniform sunColor: vec3f;
uniform toSun: vec3f;
// Three for each of NEARBY_LIGHTS: position and range; colour times intensity, and a spot's outer
// cosine; its axis and inner cosine.
uniform lights: array<vec4f, 48>;
uniform lightCount: i32;

// What white reflects: `middle`, plus `alongX` and `alongY` times the x and y of its normal.
struct Shading {
  middle: vec3f,
  alongX: vec3f,
  alongY: vec3f,
}

// Light passes through a puff as well as off it, so no side is black and a back light glows.
fn addLight(shading: ptr<function, Shading>, irradiance: vec3f, toLight: vec3f, frame: mat3x3f) {
  let local = toLight * frame;
  let light = irradiance / 3.1415927;
  let behind = max(-local.z, 0.0);
  (*shading).middle += light * (0.55 + 0.22 * local.z + 0.5 * behind * behind * behind * behind);
  (*shading).alongX += light * 0.55 * local.x;
  (*shading).alongY += light * 0.55 * local.y;
}

// `frame` holds the sprite's x and y, and the direction to the eye.
fn shadingAt(position: vec3f, frame: mat3x3f) -> Shading {
  let skyward = 0.5 * (uniforms.skyColor - uniforms.groundColor);
  let ambient = mix(uniforms.groundColor, uniforms.skyColor, 0.7);
  var shading = Shading(ambient, skyward * frame[0].y, skyward * frame[1].y);
  addLight(&shading, uniforms.sunColor, uniforms.toSun, frame);
  for (var index = 0; index < min(uniforms.lightCount, NEARBY_LIGHTS); index++) {
    let place = uniforms.lights[3 * index];
    let offset = place.xyz - position;
    let squared = dot(offset, offset);
    let reach = 1.0 - squared / (place.w * place.w);
    if (reach <= 0.0) {
      continue;
    }
    // A flame is no point: its light levels off within a twentieth of its range.
    let softened = squared + 0.0025 * place.w * place.w;
    let shine = uniforms.lights[3 * index + 1];
    let axis = uniforms.lights[3 * index + 2];
    let cone = smoothstep(shine.w, axis.w, -dot(axis.xyz, offset) * inverseSqrt(squared + 1e-6));
    let irradiance = shine.rgb * cone * reach * reach / softened;
    addLight(&shading, irradiance, offset * inverseSqrt(softened), frame);
  }
  return shading;
}
