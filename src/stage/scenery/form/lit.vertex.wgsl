// Runs inside Babylon's PBR vertex shader, once it has the vertex in the world.
let formed = placeCorner(worldPos.xyz);
worldPos = vec4f(formed.place, 1.0);
vertexOutputs.vPositionW = formed.place;
for (var column = 0; column < 3; column++) {
  finalWorld[column] = vec4f(formed.turn * finalWorld[column].xyz, 0.0);
}
#ifdef NORMAL
vertexOutputs.vNormalW = formed.turn * vertexOutputs.vNormalW;
#endif
#ifdef FORM_RELIEF
vertexOutputs.reliefClip = vec4f((scene.viewProjection * worldPos).zw, (scene.viewProjection * vec4f(formed.ray, 0.0)).zw);
vertexOutputs.reliefRay = formed.ray;
#if defined(SHADOW0)
vertexOutputs.reliefFromLight = (uniforms.lightMatrix0 * vec4f(formed.ray, 0.0)).xyz;
#endif
#endif
