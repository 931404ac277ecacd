// prop.vertex.glsl is its twin.
attribute sway: vec2f;
attribute copyPlace: vec4f;
attribute copyLook: vec4f;
attribute copyMore: vec4f;

varying look: vec4f;

fn placeOnSheet(given: vec3f) -> Corner {
  let cell = cellOfView(f32(vertexInputs.instanceIndex));
  let turn = transpose(frameOfView(cell));
  let inCell = turn * (given - uniforms.sheetSphere.xyz) / uniforms.sheetSphere.w;
  vertexOutputs.look = vec4f(1.0);
  return Corner(inCell + vec3f(2.0 * cell + 1.0 - VIEWS_ACROSS, 0.0), turn, vec3f(0.0));
}

fn placeCorner(given: vec3f) -> Corner {
  if (uniforms.sheet.x > 0.0) { return placeOnSheet(given); }
  let size = vertexInputs.copyPlace.w;
  let sway = vertexInputs.sway;
  let turn = turnAboutY(vertexInputs.copyMore.x);
  var place = vertexInputs.copyPlace.xyz + turn * given * size;
  if (sway.x > 0.0) { place += swayAt(place, sway.x * size, sway.y); }
  vertexOutputs.look = vertexInputs.copyLook;
  return Corner(place, turn, vec3f(0.0));
}
