uniform mediump sampler2DArray sprites;

varying vec4 spritePlaces;
varying vec4 screenPlace;
flat varying vec4 spritePages;
flat varying vec4 glow;
flat varying vec4 deepening;
flat varying vec3 fades;
varying vec3 litMiddle;
varying vec3 litAlongX;
varying vec3 litAlongY;

// Light is stored as its square root. A grey sprite has it in red, and its normal in green and blue.
vec4 spriteAt(vec2 place, float page) {
  vec4 texel = textureLod(sprites, vec3(place, page), spritePages.w);
  return vec4(texel.rgb * vec3(texel.r, mix(vec2(1.0), texel.gb, deepening.w)), texel.a);
}

void main() {
  vec4 texel = spriteAt(spritePlaces.xy, spritePages.x);
  float fade = smoothstep(fades.y, fades.z, screenPlace.w);
#ifdef LEAN
  // Nothing here is lit, so `litMiddle` holds only the haze.
  gl_FragColor = vec4((glow.rgb + litMiddle) * mix(texel.rrr, texel.rgb, deepening.w), glow.a * texel.a) * fade;
#else
  if (spritePages.z > 0.0) {
    texel = mix(texel, spriteAt(spritePlaces.zw, spritePages.y), spritePages.z);
  }
  if (fades.x > 0.0) {
    float gap = sceneDepthAt(0.5 * screenPlace.xy / screenPlace.z + 0.5) - screenPlace.w;
    fade *= smoothstep(0.0, fades.x, gap);
  }
  vec2 normal = (2.0 * texel.gb - 1.0) * (1.0 - deepening.w);

#ifdef SHIMMER
  gl_FragColor = vec4(normal, 1.0, 0.0) * (texel.a * fade * glow.x);
#else
  vec3 light = mix(texel.rrr, texel.rgb, deepening.w);
  vec3 lit = max(litMiddle + litAlongX * normal.x + litAlongY * normal.y, 0.0);
  vec3 shine = light;
  if (deepening.r + deepening.g + deepening.b > 3.0) shine = pow(max(light, 1e-9), deepening.rgb);
  vec3 color = glow.rgb * shine + lit * light;
  gl_FragColor = vec4(color, glow.a * texel.a) * fade;
#endif
#endif
}
