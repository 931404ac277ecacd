// Runs inside Babylon's PBR shader, once it has summed the final colour.
let clearness = clearnessBetween(scene.vEyePosition.xyz, fragmentInputs.vPositionW, surfaceLight.haze.w, surfaceLight.fogLayer.xyz);
finalColor = vec4f(mix(surfaceLight.haze.rgb, finalColor.rgb, clearness), finalColor.a);
