// What the fragment code of every form stands on.

struct Surface {
  vec3 albedo;
  float alpha;
  vec3 normal;
  // Light of its own.
  vec3 glow;
  // With FORM_RELIEF, how many of the corner's rays it lies off the triangle.
  float rise;
};

#ifdef FORM_RELIEF
float reliefDepth(float rise) {
  vec2 clip = reliefClip.xy + rise * reliefClip.zw;
  return 0.5 + 0.5 * clip.x / clip.y;
}
#endif

// From 0 to 1, and evenly spread over any few neighbouring pixels.
float pixelNoise() {
  return fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
}

// A fade of f keeps that share of the pixels, and a fade of f - 1 keeps exactly the others.
bool isFadedOut(float fade) {
  return fade >= 0.0 ? pixelNoise() >= fade * 1.001 : pixelNoise() < (1.0 + fade) * 1.001;
}

// The linear colour and the opacity of a texel of a picture, which is premultiplied sRGB.
vec4 pictureColor(vec4 texel) {
  return vec4(pow(texel.rgb / max(texel.a, 0.004), vec3(2.2)), texel.a);
}
