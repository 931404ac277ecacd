// Runs inside Babylon's PBR fragment shader, before any light is worked out.
let formed = formSurface(Surface(surfaceAlbedo, alpha, normalW, vec3f(0.0), 0.0));
surfaceAlbedo = formed.albedo;
alpha = formed.alpha;
normalW = formed.normal;
#ifdef FORM_RELIEF
fragmentOutputs.fragDepth = reliefDepth(formed.rise);
fragmentInputs.vPositionW += formed.rise * fragmentInputs.reliefRay;
#if defined(SHADOW0)
fragmentInputs.vPositionFromLight0 += vec4f(formed.rise * fragmentInputs.reliefFromLight, 0.0);
#endif
#endif
