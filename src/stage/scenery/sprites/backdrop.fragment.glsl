uniform sampler2D picture;

varying vec2 picturePlace;

Surface formSurface(Surface given) {
  vec4 color = pictureColor(texture(picture, picturePlace));
  if (color.a == 0.0) discard;
  vec3 seen = mix(color.rgb * backdropLight.rgb, backdropHaze.rgb, backdropHaze.a);
  return Surface(vec3(0.0), color.a * backdropLight.a, given.normal, seen, 0.0);
}
