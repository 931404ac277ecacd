// prop.finish.glsl is its twin.
if (uniforms.sheet.x > 0.0) {
  var sheetColor = formed.albedo * aoOut.ambientOcclusionColor;
  var sheetGlow = finalEmissive;
#ifdef UNLIT
  sheetGlow += sheetColor;
  sheetColor = vec3f(0.0);
#endif
  let sheetShape = vec3f(foldNormal(normalW), 0.5 + 0.5 * fragmentInputs.vPositionW.z);
  let sheetLight = select(sheetGlow, sheetColor, uniforms.sheet.x == 2.0);
  fragmentOutputs.color = vec4f(select(sheetLight, sheetShape, uniforms.sheet.x == 1.0), alpha);
}
