varying place: vec3f;
varying outline: vec2f;
varying clip: vec4f;

uniform eye: vec3f;
uniform surface: vec4f; // ripple, drift, 1 for an ellipse, 1 where the mirror is this surface's
uniform deepColor: vec3f;
uniform sunDirection: vec3f;
uniform sunColor: vec3f;
uniform haze: vec4f; // colour, density per metre
uniform fogLayer: vec3f;

var ripples: texture_2d<f32>;
var ripplesSampler: sampler;
var mirror: texture_2d<f32>;
var mirrorSampler: sampler;
var viewDepth: texture_2d<f32>;
var clearSky: texture_cube<f32>;
var clearSkySampler: sampler;

const MURK_PER_METRE = 1.5;
const SHORE_METRES = 0.04;
// More than real water's 2%, so that a pond seen from its bank still shows the lanterns.
const HEAD_ON_REFLECTANCE = 0.1;

fn slopeAt(point: vec2f) -> vec2f {
  let drift = uniforms.surface.y;
  let broad = textureSample(ripples, ripplesSampler, point * 0.11 + drift * vec2f(2.0, 1.0)).rg;
  let crossing = textureSample(ripples, ripplesSampler, point * 0.17 - drift * vec2f(1.0, 3.0) + 0.37).rg;
  let fine = textureSample(ripples, ripplesSampler, point * 0.53 + drift * vec2f(-6.0, 5.0)).rg;
  return (broad + crossing + 0.6 * fine - 1.3) * uniforms.surface.x * 0.3;
}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let place = fragmentInputs.place;
  let clip = fragmentInputs.clip;
  let slope = slopeAt(place.xz);
  if (uniforms.surface.z > 0.5 && dot(fragmentInputs.outline, fragmentInputs.outline) > 1.0) { discard; }
  let normal = normalize(vec3f(-slope.x, 1.0, -slope.y));
  let range = length(uniforms.eye - place);
  let toEye = (uniforms.eye - place) / range;
  var bounce = reflect(-toEye, normal);
  bounce.y = abs(bounce.y);

  let screen = clip.xy / clip.w * 0.5 + 0.5;
  let size = vec2f(textureDimensions(viewDepth, 0));
  let behind = abs(textureLoad(viewDepth, vec2i(min(screen * size, size - 1.0)), 0).r);
  let through = select(max(behind - clip.w, 0.0) * range / clip.w, 100.0, behind == 0.0);

  // A tilted surface bends the reflection mostly up and down, which draws lights into streaks.
  let away = -normalize(toEye.xz + 1e-5);
  let bend = vec2f(dot(slope, vec2f(-away.y, away.x)) * 0.25, dot(slope, away) * 1.1);
  var reflected: vec3f;
  if (uniforms.surface.w > 0.5) {
    reflected = textureSampleLevel(mirror, mirrorSampler, screen + bend * min(through, 1.0), 0.0).rgb;
  } else {
    let glint = pow(max(dot(bounce, uniforms.sunDirection), 0.0), 700.0) * 6.0;
    reflected = textureSampleLevel(clearSky, clearSkySampler, bounce, 0.0).rgb + uniforms.sunColor * glint;
  }

  let grazing = 1.0 - abs(dot(normal, toEye));
  let fresnel = mix(HEAD_ON_REFLECTANCE, 1.0, pow(grazing, 3.5));
  let murk = (1.0 - exp(-MURK_PER_METRE * through)) * (1.0 - fresnel);
  let cover = fresnel + murk;
  let clear = reflected * fresnel + uniforms.deepColor * murk;
  let clearness = clearnessBetween(uniforms.eye, place, uniforms.haze.w, uniforms.fogLayer);
  let color = mix(uniforms.haze.rgb * cover, clear, clearness);
  fragmentOutputs.color = vec4f(color, cover) * saturate(through / SHORE_METRES);
}
