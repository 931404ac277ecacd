// An impostor's sheets hold no light: 1 is normal and depth, 2 is colour, 3 is glow.
if (sheet.x > 0.0) {
  vec3 sheetColor = formed.albedo * aoOut.ambientOcclusionColor;
  vec3 sheetGlow = finalEmissive;
#ifdef UNLIT
  sheetGlow += sheetColor;
  sheetColor = vec3(0.0);
#endif
  vec3 sheetShape = vec3(foldNormal(normalW), 0.5 + 0.5 * vPositionW.z);
  gl_FragColor = vec4(sheet.x == 1.0 ? sheetShape : sheet.x == 2.0 ? sheetColor : sheetGlow, alpha);
}
