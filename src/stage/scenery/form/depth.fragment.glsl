varying vec2 viewZ;

#ifdef CUTOUT
uniform sampler2D cutout;
uniform float cutoutBelow;
varying vec2 cutoutPlace;
#endif

void main() {
#ifdef CUTOUT
  if (texture(cutout, cutoutPlace).a < cutoutBelow) discard;
#endif
  Surface formed = formSurface(Surface(vec3(1.0), 1.0, vec3(0.0, 1.0, 0.0), vec3(0.0), 0.0));
#ifdef FORM_RELIEF
  gl_FragDepth = reliefDepth(formed.rise);
#endif
  gl_FragColor = vec4(viewZ.x + formed.rise * viewZ.y, 0.0, 0.0, 1.0);
}
