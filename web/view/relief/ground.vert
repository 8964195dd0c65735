// Lifts a flat grid to the window's heights. The grid's outer ring (position.z = 1) hangs down as a skirt.
uniform highp sampler2D heights;
uniform vec4 area;    // left, top, right, bottom, as map positions
uniform vec3 extent;  // the map's width, relief and length in the scene
uniform float sea;

out vec2 share;
out vec2 place;
out float ground;
out float level;
out float skirt;
out vec3 world;

const float FLOOR = -0.08;

float heightAt(vec2 at) {
  ivec2 last = textureSize(heights, 0) - 1;
  vec2 index = at * vec2(last);
  ivec2 cell = min(ivec2(index), last - 1);
  vec2 within = index - vec2(cell);
  float north = mix(texelFetch(heights, cell, 0).r, texelFetch(heights, cell + ivec2(1, 0), 0).r, within.x);
  float south = mix(texelFetch(heights, cell + ivec2(0, 1), 0).r, texelFetch(heights, cell + 1, 0).r, within.x);
  return mix(north, south, within.y);
}

void main() {
  share = position.xy;
  place = mix(area.xy, area.zw, share);
  ground = heightAt(share);
  skirt = position.z;
  // The sea is a plane: ground under it is drawn at its surface, in the picture's own water colors.
  level = mix(max(ground, sea), FLOOR, skirt);
  world = vec3(place.x - 0.5, level, place.y - 0.5) * extent;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
