varying vec3 place;

// Where each light is, with its range; and what a surface one metre from it receives.
uniform vec4 lightPlaces[LIGHTS];
uniform vec4 lightColors[LIGHTS];
uniform vec3 albedo;
uniform vec3 ambient;
uniform vec3 backdrop;
// Metres from the middle at which the floor has faded into the backdrop.
uniform float reach;

const float PI = 3.14159265;
const float LINE_GAIN = 0.9;

// 1 on a line that is a pixel wide, fading where the lines crowd together.
float grid(float spacing) {
  vec2 cell = place.xz / spacing;
  vec2 pixel = fwidth(cell);
  vec2 line = 1.0 - min(abs(fract(cell - 0.5) - 0.5) / pixel, 1.0);
  return max(line.x, line.y) * (1.0 - smoothstep(0.04, 0.25, max(pixel.x, pixel.y)));
}

void main() {
  vec3 light = ambient;
  for (int index = 0; index < LIGHTS; index++) {
    vec3 toLight = lightPlaces[index].xyz - place;
    float metres = max(length(toLight), 0.01);
    float edge = clamp(1.0 - pow(metres / max(lightPlaces[index].w, 0.01), 4.0), 0.0, 1.0);
    float facing = max(toLight.y, 0.0) / metres;
    light += lightColors[index].rgb * facing * edge * edge / (PI * (metres * metres + 0.25));
  }
  vec3 surface = albedo * (1.0 + LINE_GAIN * max(grid(1.0), grid(10.0)));
  float faded = smoothstep(0.1 * reach, reach, length(place.xz));
  gl_FragColor = vec4(mix(surface * light, backdrop, faded), 1.0);
}
