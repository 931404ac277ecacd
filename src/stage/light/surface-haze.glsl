// Runs inside Babylon's PBR shader, once it has summed the final colour.
float clearness = clearnessBetween(vEyePosition.xyz, vPositionW, haze.w, fogLayer.xyz);
finalColor.rgb = mix(haze.rgb, finalColor.rgb, clearness);
