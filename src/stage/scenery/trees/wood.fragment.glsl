// Lightness in red, and the slope round the wood in green.
uniform sampler2D bark;

varying vec3 pointColor;
varying vec2 pointPlace;
varying vec3 woodAround;

Surface formSurface(Surface given) {
  vec2 furrow = texture(bark, pointPlace).rg;
  vec3 normal = normalize(given.normal + woodAround * (furrow.g - 0.5));
  return Surface(pointColor * furrow.r * 1.4, 1.0, normal, vec3(0.0), 0.0);
}
