uniform sampler2D picture;

varying vec4 look;
varying vec2 picturePlace;

Surface formSurface(Surface given) {
  vec4 color = pictureColor(texture(picture, picturePlace)) * look;
#ifdef SPRITE_IS_CUT_OUT
  if (color.a < 0.5) discard;
  color.a = 1.0;
#endif
  float glow = spriteShape.w;
  return Surface(glow > 0.0 ? vec3(0.0) : color.rgb, color.a, given.normal, color.rgb * glow, 0.0);
}
