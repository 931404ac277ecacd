// Runs at the end of Babylon's PBR vertex shader. It looks the shadow up a little off the surface,
// on the side that faces the key light, whichever way the normal points.
#if defined(SHADOW0) && defined(NORMAL)
  let shadowStep = uniforms.lightMatrix0 * vec4f(vertexOutputs.vNormalW * SHADOW_OFFSET, 0.0);
  vertexOutputs.vPositionFromLight0 += select(shadowStep, -shadowStep, shadowStep.z > 0.0);
#endif
