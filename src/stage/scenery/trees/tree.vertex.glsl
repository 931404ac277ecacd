// What leaves and wood share. An instance draws one run of a tree's points. `copyLook.w` is how many
// points the tree shows; `copyMore` is its turn, its first point, the run's offset, and leaf scale.
attribute vec4 copyPlace;
attribute vec4 copyLook;
attribute vec4 copyMore;

// A point is five texels:
//   0 position, and bend
//   1 first span, and a leaf's page or a ring's reach
//   2 second span, and 1 where a ring is joined to the one before
//   3 colour
//   4 a leaf's normal
uniform highp sampler2D treePoints;

varying vec3 pointColor;
varying vec2 pointPlace;

vec4 pointTexel(float number, int texel) {
  int point = int(copyMore.y + number + 0.5);
  return texelFetch(treePoints, ivec2(5 * (point % 400) + texel, point / 400), 0);
}

// The last fifth of the points shown are still growing, so none ever appears at once.
float growthOf(float number) {
  return clamp(5.0 * (1.0 - number / copyLook.w), 0.0, 1.0);
}
