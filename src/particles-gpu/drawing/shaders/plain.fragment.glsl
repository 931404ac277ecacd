uniform mediump sampler2DArray sprites;

varying vec2 spritePlace;
flat varying vec3 spritePage;
flat varying vec3 glow;

void main() {
  vec3 texel = textureLod(sprites, vec3(spritePlace, spritePage.x), spritePage.y).rgb;
  vec3 light = mix(texel.rrr, texel, spritePage.z);
  gl_FragColor = vec4(glow * light * light, 0.0);
}
