// One square for each copy, turned to the eye, and the three views nearest to the eye's direction.
// `sphere` is what each view covers. `outline` is the model's half width and half height in radii
// of that sphere, and then the texels in one radius.
attribute vec4 copyPlace;
attribute vec4 copyLook;
attribute vec4 copyMore;

varying vec4 look;
// The line of sight in each view: where it is at depth 0, and how it moves for a depth of 1.
varying vec4 firstSight;
varying vec4 secondSight;
varying vec4 thirdSight;
// The square's own depth in each.
varying vec3 squareDepths;
varying vec3 viewNumbers;
// Their weights, and the copy's turn.
varying vec4 viewWeights;

// What is nearer than the square looks larger than it.
const float PERSPECTIVE_MARGIN = 1.05;
// A view is left out while it has less than this of the nearest one's share: it would only speckle.
const float LEAST_SHARE = 0.55;

vec4 sightIn(vec2 cell, vec3 point, vec3 ray) {
  mat3 frame = frameOfView(cell);
  vec3 pointInView = point * frame;
  vec3 rayInView = ray * frame;
  vec2 slope = rayInView.xy / rayInView.z;
  return vec4(pointInView.xy - slope * pointInView.z, slope);
}

// All three are in the model's space.
void chooseViews(vec3 back, vec3 point, vec3 ray) {
  vec2 onGrid = gridPlaceOf(back);
  vec2 first = clamp(floor(onGrid), 0.0, VIEWS_ACROSS - 2.0);
  vec2 past = onGrid - first;
  vec2 second = first + (past.x > past.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
  vec2 third = first + 1.0;
  vec3 shares = vec3(1.0 - max(past.x, past.y), abs(past.x - past.y), min(past.x, past.y));
  vec3 weights = max(shares - LEAST_SHARE * max(shares.x, max(shares.y, shares.z)), 0.0);
  viewWeights = vec4(weights / (weights.x + weights.y + weights.z), copyMore.x);
  viewNumbers = vec3(first.x, second.x, third.x) + VIEWS_ACROSS * vec3(first.y, second.y, third.y);
  squareDepths = point * mat3(frameOfView(first)[2], frameOfView(second)[2], frameOfView(third)[2]);
  firstSight = sightIn(first, point, ray);
  secondSight = sightIn(second, point, ray);
  thirdSight = sightIn(third, point, ray);
}

Corner placeCorner(vec3 given) {
  mat3 turn = turnAboutY(copyMore.x);
  float radius = sphere.w * copyPlace.w;
  vec3 centre = copyPlace.xyz + turn * sphere.xyz * copyPlace.w;
  vec3 back = normalize(towardsEye(centre));
#ifdef FORM_RELIEF
  back.y = max(back.y, 0.0);
#else
  back.y = 0.0;
#endif
  mat3 frame = frameFacing(normalize(back + vec3(0.0, 0.0, 1e-5)), vec3(0.0, 1.0, 0.0));
  float halfHeight = min(outline.y * frame[1].y + outline.x * frame[2].y, 1.0);
  vec3 point = frame * vec3(given.xy * vec2(outline.x, halfHeight) * PERSPECTIVE_MARGIN, 0.0);
  vec3 place = centre + point * radius;
#ifdef FORM_RELIEF
  vec3 ray = normalize(towardsEye(place));
  ray /= max(dot(ray, frame[2]), 0.5);
#else
  vec3 ray = frame[2];
#endif
  chooseViews(frame[2] * turn, point * turn, ray * turn);
  look = copyLook;
  return Corner(place, frame, ray * radius);
}
