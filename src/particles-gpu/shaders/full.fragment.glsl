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

void main() {
  vec4 texel = textureLod(sprites, vec3(spritePlaces.xy, spritePages.x), spritePages.w);
  if (spritePages.z > 0.0) {
    texel = mix(texel, textureLod(sprites, vec3(spritePlaces.zw, spritePages.y), spritePages.w), spritePages.z);
  }
  float fade = smoothstep(fades.y, fades.z, screenPlace.w);
  float gap = sceneDepthAt(0.5 * screenPlace.xy / screenPlace.z + 0.5) - screenPlace.w;
  fade *= smoothstep(0.0, 1.0, gap * fades.x);
  vec2 normal = (2.0 * texel.gb - 1.0) * (1.0 - deepening.w);

#ifdef SHIMMER
  gl_FragColor = vec4(normal * (texel.a * fade * glow.x), 0.0, 0.0);
#else
  vec3 root = mix(texel.rrr, texel.rgb, deepening.w);
  vec3 lit = max(litMiddle + litAlongX * normal.x + litAlongY * normal.y, 0.0);
  vec3 color = glow.rgb * pow(max(root, 1e-6), deepening.rgb) + lit * root * root;
  gl_FragColor = vec4(color, glow.a * texel.a) * fade;
#endif
}
