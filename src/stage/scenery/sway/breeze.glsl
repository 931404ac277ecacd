// How far the wind moves a point that bends and flutters by so many metres. It varies smoothly
// from place to place, so parts that touch stay together and gusts are seen to travel.
vec3 swayAt(vec3 place, float bend, float flutter) {
  vec3 along = vec3(breeze.x, 0.0, breeze.y);
  vec3 across = vec3(-breeze.y, 0.0, breeze.x);
  float time = breeze.w;
  float gust = 1.0 + breeze.z * sin(0.53 * time - 0.12 * dot(place, along));
  float phase = dot(place, vec3(0.41, -0.3, 0.33));
  float swing = 0.3 + 0.35 * sin(1.37 * time + phase) + 0.15 * sin(2.23 * time + 1.9 * phase);
  float weave = 0.3 * sin(1.09 * time + 1.3 * phase);
  vec3 shiver = sin(time * vec3(5.3, 6.7, 4.9) + 7.0 * place.yzx + 5.0 * place.zxy);
  return gust * (bend * (along * swing + across * weave) + flutter * length(along) * shiver);
}
