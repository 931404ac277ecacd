uniform sampler2D leafAtlas;

varying vec3 pointColor;
varying vec2 pointPlace;

// Under a half, so that thin leaves do not waste away in the coarser mip levels.
const float CUTOFF = 0.38;

Surface formSurface(Surface given) {
  vec4 color = pictureColor(texture(leafAtlas, pointPlace));
  if (color.a < CUTOFF) discard;
  vec3 albedo = color.rgb * pointColor;
  return Surface(albedo, 1.0, given.normal, albedo * throughLeaves.rgb, 0.0);
}
