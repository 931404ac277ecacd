// Runs at the end of Babylon's PBR vertex shader. It looks the shadow up a little off the surface,
// on the side that faces the key light, whichever way the normal points.
#if defined(SHADOW0) && defined(NORMAL)
  vec4 shadowStep = lightMatrix0 * vec4(vNormalW * SHADOW_OFFSET, 0.0);
  vPositionFromLight0 += shadowStep.z > 0.0 ? -shadowStep : shadowStep;
#endif
