// Runs inside Babylon's PBR shader, just before it sums the final colour.
#ifdef UNLIT
  // A baked colour is albedo times light. Taking part of its brightness out guesses the albedo,
  // so that a fire shows in the dark corners too.
  let guessedAlbedo = surfaceAlbedo * 0.75 * inverseSqrt(getLuminance(surfaceAlbedo) + 0.03);
  let visibleSide = faceForward(normalW, -viewDirectionW, normalW);
  finalDiffuse += guessedAlbedo * localShine(fragmentInputs.vPositionW, visibleSide, viewDirectionW, 1.0).diffuse;
#else
  let shine = localShine(fragmentInputs.vPositionW, normalW, viewDirectionW, roughness);
  finalDiffuse += shine.diffuse * surfaceAlbedo + shine.specular * reflectivityOut.colorReflectanceF0;
#if defined(VIEW_OCCLUSION) && defined(REFLECTION)
  let openness = occlusionAt(fragmentInputs.vPositionW);
  finalIrradiance *= openness;
  finalRadianceScaled *= openness;
  finalDiffuse *= 0.7 + 0.3 * openness;
#endif
#endif
