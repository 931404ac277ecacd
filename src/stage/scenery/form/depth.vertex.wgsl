// depth.vertex.glsl is its twin.
attribute position: vec3f;
#include<instancesDeclaration>

uniform viewProjection: mat4x4f;
uniform view: mat4x4f;
varying viewZ: vec2f;

#ifdef SHADOW_PASS
uniform biasAndScaleSM: vec3f;
#endif
#ifdef CUTOUT
#ifdef CUTOUT_BY_UV2
attribute uv2: vec2f;
#else
attribute uv: vec2f;
#endif
uniform cutoutMatrix: mat4x4f;
varying cutoutPlace: vec2f;
#endif

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
#include<instancesVertex>
  let formed = placeCorner((finalWorld * vec4f(vertexInputs.position, 1.0)).xyz);
  let place = vec4f(formed.place, 1.0);
  let ray = vec4f(formed.ray, 0.0);
  var clip = uniforms.viewProjection * place;
#ifdef SHADOW_PASS
  clip.z += 0.5 * uniforms.biasAndScaleSM.x * clip.w;
#endif
#ifdef FORM_RELIEF
  vertexOutputs.reliefClip = vec4f(clip.zw, (uniforms.viewProjection * ray).zw);
  vertexOutputs.reliefRay = formed.ray;
#endif
#ifdef CUTOUT
#ifdef CUTOUT_BY_UV2
  let onTexture = vertexInputs.uv2;
#else
  let onTexture = vertexInputs.uv;
#endif
  vertexOutputs.cutoutPlace = (uniforms.cutoutMatrix * vec4f(onTexture, 1.0, 0.0)).xy;
#endif
  vertexOutputs.viewZ = vec2f((uniforms.view * place).z, (uniforms.view * ray).z);
  vertexOutputs.position = clip;
}
