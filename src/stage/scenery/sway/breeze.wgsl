// breeze.glsl is its twin.
fn swayAt(place: vec3f, bend: f32, flutter: f32) -> vec3f {
  let breeze = uniforms.breeze;
  let along = vec3f(breeze.x, 0.0, breeze.y);
  let across = vec3f(-breeze.y, 0.0, breeze.x);
  let time = breeze.w;
  let gust = 1.0 + breeze.z * sin(0.53 * time - 0.12 * dot(place, along));
  let phase = dot(place, vec3f(0.41, -0.3, 0.33));
  let swing = 0.3 + 0.35 * sin(1.37 * time + phase) + 0.15 * sin(2.23 * time + 1.9 * phase);
  let weave = 0.3 * sin(1.09 * time + 1.3 * phase);
  let shiver = sin(time * vec3f(5.3, 6.7, 4.9) + 7.0 * place.yzx + 5.0 * place.zxy);
  return gust * (bend * (along * swing + across * weave) + flutter * length(along) * shiver);
}
