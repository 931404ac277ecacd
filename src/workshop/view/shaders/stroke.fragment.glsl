precision highp float;

varying vec4 vColor;

void main() {
  gl_FragColor = vec4(pow(vColor.rgb, vec3(1.0 / 2.2)), 1.0);
}
