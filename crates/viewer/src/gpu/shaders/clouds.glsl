// The sky with its clouds, which water and coated glass mirror too, and the noise that they are made of.
float hash(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell)) * uvec2(1597334673u, 3812015801u);
    return float((bits.x ^ bits.y) * 1597334673u >> 8) / 16777216.0;
}

float noise(vec2 point) {
    vec2 cell = floor(point), blend = smoothstep(0.0, 1.0, fract(point));
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), blend.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), blend.x), blend.y);
}

// Fair-weather cloud on a level sheet, which thins into the haze of the horizon.
vec3 clouded(vec3 direction) {
    vec2 point = direction.xz / (direction.y + 0.1) * 1.3;
    float cover = 0.0, weight = 0.55;
    for (int i = 0; i < 4; i++) {
        cover += noise(point) * weight;
        point = GOLDEN_TURN * point * 2.3;
        weight *= 0.48;
    }
    vec3 cloud = mix(horizon * 1.05 + sunColor * 0.06, 0.5 * (horizon + skyFill), smoothstep(0.62, 0.9, cover));
    return mix(sky(direction), cloud, 0.9 * smoothstep(0.5, 0.68, cover) * smoothstep(0.015, 0.09, direction.y));
}
