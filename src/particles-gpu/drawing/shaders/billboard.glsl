// Where a particle's quad stands and which frames it shows. billboard.wgsl is its twin.

// Flat sprites lie this far above their surface, in metres.
const float FLAT_LIFT = 0.015;

struct Billboard {
  // The sprite's x and y in the world, and the direction to the eye.
  mat3 frame;
  // From the particle to this corner.
  vec3 offset;
  // What it loses by being widened to LEAST_PIXELS.
  float fade;
  // On the screen.
  vec2 pixels;
};

// A card that has turned over by `angle`, about a line that itself swings round more slowly.
mat3 tumble(Particle particle, float angle, float swing) {
  vec3 level = vec3(cos(swing), 0.0, sin(swing));
  vec3 normal = level * sin(angle) + vec3(0.0, cos(angle), 0.0);
  vec3 up = level * cos(angle) - vec3(0.0, sin(angle), 0.0);
  return mat3(cross(up, normal), up, faceforward(normal, particle.position - eye, normal));
}

mat3 orient(Particle particle, int mode, bool facesViewpoint) {
  vec3 toEye = directionOr(eye - particle.position, viewBack);
  vec3 normal = facesViewpoint || mode == BILLBOARD_STRETCHED ? toEye : viewBack;
  vec3 up = viewUp;
  if (mode != BILLBOARD_SCREEN && mode != BILLBOARD_POINT) {
    vec3 axis = layerTexel(particle.row, LAYER_AXIS).xyz;
    up = mode == BILLBOARD_STRETCHED ? directionOr(particle.velocity, axis) : axis;
    if (mode == BILLBOARD_AXIAL) {
      normal = directionOr(normal - axis * dot(normal, axis), viewUp);
    } else if (mode == BILLBOARD_FLAT || mode == BILLBOARD_TUMBLING) {
      normal = directionOr(particle.normal, axis);
      up = abs(normal.y) > 0.9 ? vec3(0.0, 0.0, -1.0) : vec3(0.0, 1.0, 0.0);
    }
  }
  // A mirror or a left-handed scene turns cross products round.
  float handedness = sign(dot(cross(viewUp, viewBack), viewRight));
  vec3 right = directionOr(cross(up, normal) * handedness, viewRight);
  return mat3(right, cross(normal, right) * handedness, toEye);
}

Billboard placeBillboard(Particle particle, vec2 size, vec2 corner) {
  vec4 shape = lookTexel(particle, LOOK_SHAPE);
  int mode = int(shape.x);
  mat3 frame = orient(particle, mode, shape.y > 0.0);
  vec4 turn = lookTexel(particle, LOOK_TURN);
  vec4 luck = 2.0 * dice(particle.seed, 1u) - 1.0;
  float spun = (turn.z + turn.w * luck.y) * particle.age;
  if (mode == BILLBOARD_TUMBLING) {
    if (particle.normal == vec3(0.0)) frame = tumble(particle, spun + 9.0 * luck.z, 0.37 * spun + 9.0 * luck.w);
    spun = 0.0;
  }
  float angle = turn.x + turn.y * luck.x + spun;
  float flip = lookTexel(particle, LOOK_PLAY).w > 0.0 ? sign(luck.z) : 1.0;
  vec3 spriteX = (frame[0] * cos(angle) + frame[1] * sin(angle)) * flip;
  vec3 spriteY = frame[1] * cos(angle) - frame[0] * sin(angle);

  float pixel = pixelAt(particle.position);
  vec2 shown = max(size, LEAST_PIXELS * pixel);
  vec3 streak = mode == BILLBOARD_STRETCHED ? particle.velocity * min(shape.w, particle.age) : vec3(0.0);
  vec2 extra = vec2(0.0, abs(dot(streak, frame[1])));
  vec2 kept = (size + extra) / (shown + extra);
  vec3 offset = 0.5 * (spriteX * corner.x * shown.x + spriteY * (corner.y - shape.z) * shown.y);
  offset += 0.5 * streak * (corner.y - 1.0) + particle.normal * FLAT_LIFT;
  return Billboard(mat3(spriteX, spriteY, frame[2]), offset, kept.x * kept.y, (shown + extra) / pixel);
}

// The frame that shows, the one after it, and how far it has faded into that one.
vec3 framesOf(Particle particle, float frames) {
  vec4 play = lookTexel(particle, LOOK_PLAY);
  float played = particle.progress * play.x;
  float place = floor(dice(particle.seed, 1u).w * frames) * play.y + played * frames;
  if (play.y == 0.0 && play.x <= 1.0) {
    // Played once, it ends on the last frame and never fades back into the first.
    place = min(played * (frames - play.z), frames - 1.0);
  }
  float frame = floor(place);
  return vec3(floor(mod(vec2(frame, frame + 1.0) + 0.5, frames)), (place - frame) * play.z);
}

// The texture coordinates and page of a corner of one frame. Grids are powers of two, so it is exact.
vec3 atlasPlace(vec4 cells, float frame, vec2 corner) {
  float rows = (cells.z + frame) / cells.x;
  float pages = floor(rows) / cells.y;
  return vec3(fract(vec2(rows, pages)) + (vec2(0.5, -0.5) * corner + 0.5) / cells.xy, floor(pages));
}

// The mip level. It stops at eight texels a cell, past which neighbours would bleed in.
float detailOf(vec4 cells, vec2 pixels) {
  vec2 texels = float(PAGE_SIZE) / cells.xy;
  vec2 shrink = texels / pixels;
  return clamp(0.5 * log2(shrink.x * shrink.y), 0.0, log2(min(texels.x, texels.y)) - 3.0);
}
