// Where a particle's quad stands and which frames it shows. billboard.glsl is its twin.

// Flat sprites lie this far above their surface, in metres.
const FLAT_LIFT = 0.015;

struct Billboard {
  // The sprite's x and y in the world, and the direction to the eye.
  frame: mat3x3f,
  // From the particle to this corner.
  offset: vec3f,
  // What it loses by being widened to LEAST_PIXELS.
  fade: f32,
  // On the screen.
  pixels: vec2f,
}

// A card that has turned over by `angle`, about a line that itself swings round more slowly.
fn tumble(particle: Particle, angle: f32, swing: f32) -> mat3x3f {
  let level = vec3f(cos(swing), 0.0, sin(swing));
  let normal = level * sin(angle) + vec3f(0.0, cos(angle), 0.0);
  let up = level * cos(angle) - vec3f(0.0, sin(angle), 0.0);
  return mat3x3f(cross(up, normal), up, faceForward(normal, particle.position - uniforms.eye, normal));
}

fn orient(particle: Particle, mode: i32, facesViewpoint: bool) -> mat3x3f {
  let toEye = directionOr(uniforms.eye - particle.position, uniforms.viewBack);
  var normal = select(uniforms.viewBack, toEye, facesViewpoint || mode == BILLBOARD_STRETCHED);
  var up = uniforms.viewUp;
  if (mode != BILLBOARD_SCREEN && mode != BILLBOARD_POINT) {
    let axis = layerTexel(particle.row, LAYER_AXIS).xyz;
    up = select(axis, directionOr(particle.velocity, axis), mode == BILLBOARD_STRETCHED);
    if (mode == BILLBOARD_AXIAL) {
      normal = directionOr(normal - axis * dot(normal, axis), uniforms.viewUp);
    } else if (mode == BILLBOARD_FLAT || mode == BILLBOARD_TUMBLING) {
      normal = directionOr(particle.normal, axis);
      up = select(vec3f(0.0, 1.0, 0.0), vec3f(0.0, 0.0, -1.0), abs(normal.y) > 0.9);
    }
  }
  // A mirror or a left-handed scene turns cross products round.
  let handedness = sign(dot(cross(uniforms.viewUp, uniforms.viewBack), uniforms.viewRight));
  let right = directionOr(cross(up, normal) * handedness, uniforms.viewRight);
  return mat3x3f(right, cross(normal, right) * handedness, toEye);
}

fn placeBillboard(particle: Particle, size: vec2f, corner: vec2f) -> Billboard {
  let shape = lookTexel(particle, LOOK_SHAPE);
  let mode = i32(shape.x);
  var frame = orient(particle, mode, shape.y > 0.0);
  let turn = lookTexel(particle, LOOK_TURN);
  let luck = 2.0 * dice(particle.seed, 1u) - 1.0;
  var spun = (turn.z + turn.w * luck.y) * particle.age;
  if (mode == BILLBOARD_TUMBLING) {
    if (all(particle.normal == vec3f(0.0))) {
      frame = tumble(particle, spun + 9.0 * luck.z, 0.37 * spun + 9.0 * luck.w);
    }
    spun = 0.0;
  }
  let angle = turn.x + turn.y * luck.x + spun;
  let flip = select(1.0, sign(luck.z), lookTexel(particle, LOOK_PLAY).w > 0.0);
  let spriteX = (frame[0] * cos(angle) + frame[1] * sin(angle)) * flip;
  let spriteY = frame[1] * cos(angle) - frame[0] * sin(angle);

  let pixel = pixelAt(particle.position);
  let shown = max(size, vec2f(LEAST_PIXELS * pixel));
  let streak = particle.velocity * select(0.0, min(shape.w, particle.age), mode == BILLBOARD_STRETCHED);
  let extra = vec2f(0.0, abs(dot(streak, frame[1])));
  let kept = (size + extra) / (shown + extra);
  var offset = 0.5 * (spriteX * corner.x * shown.x + spriteY * (corner.y - shape.z) * shown.y);
  offset += 0.5 * streak * (corner.y - 1.0) + particle.normal * FLAT_LIFT;
  return Billboard(mat3x3f(spriteX, spriteY, frame[2]), offset, kept.x * kept.y, (shown + extra) / pixel);
}

// The frame that shows, the one after it, and how far it has faded into that one.
fn framesOf(particle: Particle, frames: f32) -> vec3f {
  let play = lookTexel(particle, LOOK_PLAY);
  let played = particle.progress * play.x;
  var place = floor(dice(particle.seed, 1u).w * frames) * play.y + played * frames;
  if (play.y == 0.0 && play.x <= 1.0) {
    // Played once, it ends on the last frame and never fades back into the first.
    place = min(played * (frames - play.z), frames - 1.0);
  }
  let frame = floor(place);
  return vec3f(floor((vec2f(frame, frame + 1.0) + 0.5) % frames), (place - frame) * play.z);
}

// The texture coordinates and page of a corner of one frame. Grids are powers of two, so it is exact.
fn atlasPlace(cells: vec4f, frame: f32, corner: vec2f) -> vec3f {
  let rows = (cells.z + frame) / cells.x;
  let pages = floor(rows) / cells.y;
  return vec3f(fract(vec2f(rows, pages)) + (vec2f(0.5, -0.5) * corner + 0.5) / cells.xy, floor(pages));
}

// The mip level. It stops at eight texels a cell, past which neighbours would bleed in.
fn detailOf(cells: vec4f, pixels: vec2f) -> f32 {
  let texels = f32(PAGE_SIZE) / cells.xy;
  let shrink = texels / pixels;
  return clamp(0.5 * log2(shrink.x * shrink.y), 0.0, log2(min(texels.x, texels.y)) - 3.0);
}
