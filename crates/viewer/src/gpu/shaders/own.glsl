// What every pass needs of a caller's own material: where it has holes.
uniform sampler2D colorMap;
uniform float opacity;
uniform float cutoff;
// 1 if the colour map's alpha counts, and otherwise 0.
uniform float mapsAlpha;

// Its images are held top row first, and v runs up them.
vec4 ownTexel(sampler2D map, vec2 place) {
    return texture(map, vec2(place.x, 1.0 - place.y));
}

float alphaAt(vec2 place) {
    return opacity * mix(1.0, ownTexel(colorMap, place).a, mapsAlpha);
}
