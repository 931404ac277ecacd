// impostor.vertex.glsl is its twin, and says what these are.
attribute copyPlace: vec4f;
attribute copyLook: vec4f;
attribute copyMore: vec4f;

varying look: vec4f;
varying firstSight: vec4f;
varying secondSight: vec4f;
varying thirdSight: vec4f;
varying squareDepths: vec3f;
varying viewNumbers: vec3f;
varying viewWeights: vec4f;

const PERSPECTIVE_MARGIN = 1.05;
const LEAST_SHARE = 0.55;

fn sightIn(cell: vec2f, point: vec3f, ray: vec3f) -> vec4f {
  let frame = frameOfView(cell);
  let pointInView = point * frame;
  let rayInView = ray * frame;
  let slope = rayInView.xy / rayInView.z;
  return vec4f(pointInView.xy - slope * pointInView.z, slope);
}

fn chooseViews(back: vec3f, point: vec3f, ray: vec3f) {
  let onGrid = gridPlaceOf(back);
  let first = clamp(floor(onGrid), vec2f(0.0), vec2f(VIEWS_ACROSS - 2.0));
  let past = onGrid - first;
  let second = first + select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), past.x > past.y);
  let third = first + 1.0;
  let shares = vec3f(1.0 - max(past.x, past.y), abs(past.x - past.y), min(past.x, past.y));
  let weights = max(shares - LEAST_SHARE * max(shares.x, max(shares.y, shares.z)), vec3f(0.0));
  vertexOutputs.viewWeights = vec4f(weights / (weights.x + weights.y + weights.z), vertexInputs.copyMore.x);
  vertexOutputs.viewNumbers = vec3f(first.x, second.x, third.x) + VIEWS_ACROSS * vec3f(first.y, second.y, third.y);
  vertexOutputs.squareDepths = point * mat3x3f(frameOfView(first)[2], frameOfView(second)[2], frameOfView(third)[2]);
  vertexOutputs.firstSight = sightIn(first, point, ray);
  vertexOutputs.secondSight = sightIn(second, point, ray);
  vertexOutputs.thirdSight = sightIn(third, point, ray);
}

fn placeCorner(given: vec3f) -> Corner {
  let outline = uniforms.outline;
  let size = vertexInputs.copyPlace.w;
  let turn = turnAboutY(vertexInputs.copyMore.x);
  let radius = uniforms.sphere.w * size;
  let centre = vertexInputs.copyPlace.xyz + turn * uniforms.sphere.xyz * size;
  var back = normalize(towardsEye(centre));
#ifdef FORM_RELIEF
  back.y = max(back.y, 0.0);
#else
  back.y = 0.0;
#endif
  let frame = frameFacing(normalize(back + vec3f(0.0, 0.0, 1e-5)), vec3f(0.0, 1.0, 0.0));
  let halfHeight = min(outline.y * frame[1].y + outline.x * frame[2].y, 1.0);
  let point = frame * vec3f(given.xy * vec2f(outline.x, halfHeight) * PERSPECTIVE_MARGIN, 0.0);
  let place = centre + point * radius;
#ifdef FORM_RELIEF
  var ray = normalize(towardsEye(place));
  ray /= max(dot(ray, frame[2]), 0.5);
#else
  let ray = frame[2];
#endif
  chooseViews(frame[2] * turn, point * turn, ray * turn);
  vertexOutputs.look = vertexInputs.copyLook;
  return Corner(place, frame, ray * radius);
}
