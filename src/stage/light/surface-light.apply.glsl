// Runs inside Babylon's PBR shader, just before it sums the final colour.
#ifdef UNLIT
  // A baked colour is albedo times light. Taking part of its brightness out guesses the albedo,
  // so that a fire shows in the dark corners too.
  vec3 guessedAlbedo = surfaceAlbedo * 0.75 * inversesqrt(getLuminance(surfaceAlbedo) + 0.03);
  vec3 visibleSide = faceforward(normalW, -viewDirectionW, normalW);
  finalDiffuse += guessedAlbedo * localShine(vPositionW, visibleSide, viewDirectionW, 1.0).diffuse;
#else
  LocalShine shine = localShine(vPositionW, normalW, viewDirectionW, roughness);
  finalDiffuse += shine.diffuse * surfaceAlbedo + shine.specular * reflectivityOut.colorReflectanceF0;
#if defined(VIEW_OCCLUSION) && defined(REFLECTION)
  float openness = occlusionAt(vPositionW);
  finalIrradiance *= openness;
  finalRadianceScaled *= openness;
  finalDiffuse *= 0.7 + 0.3 * openness;
#endif
#endif
