// A form in the view's depth, or with SHADOW_PASS in the shadow map.
attribute vec3 position;
#include<instancesDeclaration>

uniform mat4 viewProjection;
uniform mat4 view;
// The camera-space Z of the corner, and of its ray.
varying vec2 viewZ;

#ifdef SHADOW_PASS
uniform vec3 biasAndScaleSM;
#endif
#ifdef CUTOUT
#ifdef CUTOUT_BY_UV2
attribute vec2 uv2;
#else
attribute vec2 uv;
#endif
uniform mat4 cutoutMatrix;
varying vec2 cutoutPlace;
#endif

void main() {
#include<instancesVertex>
  Corner formed = placeCorner((finalWorld * vec4(position, 1.0)).xyz);
  vec4 place = vec4(formed.place, 1.0);
  vec4 ray = vec4(formed.ray, 0.0);
  vec4 clip = viewProjection * place;
#ifdef SHADOW_PASS
  clip.z += biasAndScaleSM.x * clip.w;
#endif
#ifdef FORM_RELIEF
  reliefClip = vec4(clip.zw, (viewProjection * ray).zw);
  reliefRay = formed.ray;
#endif
#ifdef CUTOUT
#ifdef CUTOUT_BY_UV2
  vec2 onTexture = uv2;
#else
  vec2 onTexture = uv;
#endif
  cutoutPlace = (cutoutMatrix * vec4(onTexture, 1.0, 0.0)).xy;
#endif
  viewZ = vec2((view * place).z, (view * ray).z);
  gl_Position = clip;
}
