// tree.vertex.glsl is its twin, and says what these are.
attribute copyPlace: vec4f;
attribute copyLook: vec4f;
attribute copyMore: vec4f;

var treePoints: texture_2d<f32>;

varying pointColor: vec3f;
varying pointPlace: vec2f;

fn pointTexel(number: f32, texel: i32) -> vec4f {
  let point = i32(vertexInputs.copyMore.y + number + 0.5);
  return textureLoad(treePoints, vec2i(5 * (point % 400) + texel, point / 400), 0);
}

fn growthOf(number: f32) -> f32 {
  return clamp(5.0 * (1.0 - number / vertexInputs.copyLook.w), 0.0, 1.0);
}
