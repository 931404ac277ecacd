// Runs inside Babylon's PBR vertex shader, once it has the vertex in the world.
Corner formed = placeCorner(worldPos.xyz);
worldPos = vec4(formed.place, 1.0);
vPositionW = formed.place;
finalWorld = mat4(formed.turn) * finalWorld;
#ifdef NORMAL
vNormalW = formed.turn * vNormalW;
#endif
#ifdef FORM_RELIEF
reliefClip = vec4((viewProjection * worldPos).zw, (viewProjection * vec4(formed.ray, 0.0)).zw);
reliefRay = formed.ray;
#if defined(SHADOW0)
reliefFromLight = (lightMatrix0 * vec4(formed.ray, 0.0)).xyz;
#endif
#endif
