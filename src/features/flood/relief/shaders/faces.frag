// Flat faces: the columns of a small terrain with their water, and the cut sides of any terrain.

uniform vec3 scale;
uniform float plinth;
uniform vec2 toSun;

in vec3 place;
flat in vec2 side;
flat in vec2 column;
out vec4 result;

const vec3 EARTH = vec3(0.66, 0.56, 0.44);
const vec3 BRICK = vec3(0.55, 0.3, 0.23);
const vec3 SHADOW = vec3(0.5, 0.54, 0.66);

bool isOnMap(ivec2 cell) {
  return all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, cellCount));
}

ivec2 cellUnder(vec2 spot) {
  return clamp(ivec2(floor(spot)), ivec2(0), cellCount - 1);
}

// In the scene. Off the map there is only the floor.
float topOf(ivec2 cell) {
  if (!isOnMap(cell)) return -plinth;
  float level = texelFetch(levelByCell, cell, 0).r;
  return (level < 0.0 ? seaLevel : level) * scale.y;
}

// 1 on a line that is `pixels` wide, where `distance` is 0.
float line(float distance, float pixels) {
  return 1.0 - smoothstep(0.0, pixels * period / 6.0, abs(distance) / max(fwidth(distance), 1e-7));
}

// How much sky the taller columns next to this point of a top take from it. Those towards the sun take most.
float shadowOnTop(ivec2 cell) {
  float shadow = 0.0;
  for (int at = 0; at < 9; at++) {
    ivec2 way = ivec2(at % 3 - 1, at / 3 - 1);
    float above = (topOf(cell + way) - place.y * scale.y) / scale.z;
    if (at == 4 || above <= 0.0) continue;
    float gap = length(max(abs(place.xz - vec2(cell + way) - 0.5) - 0.5, 0.0));
    float reach = min(above, 1.2) * (0.42 + 0.3 * dot(normalize(vec2(way)), toSun));
    shadow = max(shadow, (1.0 - smoothstep(0.0, reach, gap)) * min(0.35 + above, 0.8));
  }
  return shadow;
}

vec3 columnTop(ivec2 cell) {
  vec2 toEdge = 0.5 - abs(place.xz - column - 0.5);
  float rule = max(line(toEdge.x, 1.0), line(toEdge.y, 1.0));
  vec3 color = lookOf(cell).color;
  vec3 edited = editColorOf(cell, color);
  if (min(toEdge.x, toEdge.y) < 0.1) color = edited;
  else if (edited == WALL) color = BRICK;
  return mix(color, color * SHADOW, max(0.75 * shadowOnTop(cell), 0.5 * rule));
}

vec3 cliff(ivec2 cell) {
  float y = place.y * scale.y;
  float sunlight = 0.5 + 0.5 * dot(side, toSun);
  #ifdef COLUMNS
  ivec2 next = cell + ivec2(side);
  float top = topOf(cell);
  float along = dot(place.xz - column - 0.5, abs(side.yx));
  float rule = line(0.5 - abs(along), 1.0);
  float waterline = line(place.y - waterLevel, 1.8);
  vec3 color = mix(EARTH, tintAt(top / scale.y, 0), isOnMap(next) ? 0.6 : 0.25);
  if (editColorOf(cell, color) == WALL) color = BRICK;
  if (isOnMap(next) && place.y < waterLevel) {
    color = isWet(next) ? mix(color, tintAt(place.y, 1), 0.8) : mix(color, DRY_LOW_0, 0.7);
  }
  color *= mix(SHADOW + 0.08, vec3(1.0), sunlight) * (1.0 - 0.18 * rule);
  color *= mix(0.78, 1.0, smoothstep(0.0, 0.6 * scale.z, y - topOf(next)));
  // Round a dry hollow, a dashed line shows how high the water stands outside.
  if (isOnMap(next) && !isWet(next) && fract(along * 4.0 + 0.3) < 0.6) color = mix(color, tintAt(waterLevel, 1), waterline);
  return color;
  #else
  return EARTH * mix(SHADOW + 0.08, vec3(1.0), sunlight) * mix(0.72, 1.05, (y + plinth) / (scale.y + plinth));
  #endif
}

vec4 water(ivec2 cell) {
  vec3 color = lookOf(cell).color;
  if (side != vec2(0.0)) {
    color = mix(tintAt(place.y, 1), vec3(0.75, 0.9, 1.0), 0.12 + 0.1 * dot(side, toSun) + 0.6 * line(place.y - waterLevel, 1.5));
  }
  #ifdef COLUMNS
  float toShore = 1.0;
  for (int at = 1; at < 9 && side == vec2(0.0); at += 2) {
    ivec2 way = ivec2(at % 3 - 1, at / 3 - 1);
    if (isOnMap(cell + way) && isWet(cell + way)) continue;
    toShore = min(toShore, 0.5 - dot(place.xz - vec2(cell) - 0.5, vec2(way)));
  }
  // One clear colour, as the columns under it already show the depth.
  if (side == vec2(0.0)) color = mix(tintAt(waterLevel, texelFetch(stepByCell, cell, 0).r <= seaStep ? 1 : 2), vec3(0.85, 0.95, 1.0), 0.1 + 0.6 * (1.0 - smoothstep(0.01, 0.05, toShore)));
  return vec4(color, side == vec2(0.0) ? 0.5 : 0.72);
  #else
  return vec4(color, 1.0);
  #endif
}

void main() {
  #ifdef WATER
  ivec2 cell = cellUnder(place.xz);
  result = water(cell);
  if (!isWet(cell)) discard;
  #else
  ivec2 cell = ivec2(column);
  result = vec4(side == vec2(0.0) ? columnTop(cell) : cliff(cell), 1.0);
  #endif
}
