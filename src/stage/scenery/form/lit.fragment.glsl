// Runs inside Babylon's PBR fragment shader, before any light is worked out.
Surface formed = formSurface(Surface(surfaceAlbedo, alpha, normalW, vec3(0.0), 0.0));
surfaceAlbedo = formed.albedo;
alpha = formed.alpha;
normalW = formed.normal;
#ifdef FORM_RELIEF
gl_FragDepth = reliefDepth(formed.rise);
// Varyings cannot be changed, so these hide them from the code that follows.
vec3 risenPlace = vPositionW + formed.rise * reliefRay;
vec3 vPositionW = risenPlace;
#if defined(SHADOW0)
vec4 risenFromLight = vPositionFromLight0 + vec4(formed.rise * reliefFromLight, 0.0);
vec4 vPositionFromLight0 = risenFromLight;
#endif
#endif
