// The sky, and a meadow that runs from under the scene into the haze. It is traced, not meshed,
// so it has no edge and never fights the scene's own ground for depth.
uniform sampler2D colorMap;
uniform float repeatMetres;
in vec2 clip;
out vec4 pixel;

const vec3 UP = vec3(0, 1, 0);
const vec3 LUSH = vec3(0.17, 0.27, 0.09);
const vec3 DRY = vec3(0.36, 0.40, 0.14);

float hash(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell)) * uvec2(1597334673u, 3812015801u);
    return float((bits.x ^ bits.y) * 1597334673u >> 8) / 16777216.0;
}

float noise(vec2 point) {
    vec2 cell = floor(point), blend = smoothstep(0.0, 1.0, fract(point));
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), blend.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), blend.x), blend.y);
}

// Patches of several sizes, each fading out before it is smaller than a pixel.
vec3 meadow(vec2 point, float metresPerPixel) {
    float dryness = 0.5, size = 46.0, weight = 0.62;
    for (int i = 0; i < 4; i++) {
        dryness += (noise(point / size) - 0.5) * weight * (1.0 - smoothstep(0.1, 0.4, metresPerPixel / size));
        point = GOLDEN_TURN * point;
        size *= 0.27;
        weight *= 0.7;
    }
    return mix(LUSH, DRY, dryness);
}

// Fair-weather cloud on a level sheet, which thins into the haze of the horizon.
vec3 clouded(vec3 direction) {
    if (direction.y <= 0.0) return sky(direction);
    vec2 point = direction.xz / (direction.y + 0.12) * 1.3;
    float cover = 0.0, weight = 0.55;
    for (int i = 0; i < 4; i++) {
        cover += noise(point) * weight;
        point = GOLDEN_TURN * point * 2.3;
        weight *= 0.48;
    }
    vec3 cloud = mix(horizon * 1.05 + sunColor * 0.06, 0.5 * (horizon + skyFill), smoothstep(0.62, 0.9, cover));
    return mix(sky(direction), cloud, 0.9 * smoothstep(0.52, 0.68, cover) * smoothstep(0.02, 0.14, direction.y));
}

void main() {
    vec3 ray = rays * vec3(clip, 1.0);
    vec3 point = eye + ray * groundDepth(ray);
    float metresPerPixel = length(fwidth(point.xz));
    // Two sizes, so that neither is seen to repeat.
    vec3 grass = sqrt(texel(colorMap, point.xz / repeatMetres) * texel(colorMap, GOLDEN_TURN * point.xz / repeatMetres * 0.37));
    vec3 color = clouded(normalize(ray));
    if (ray.y < 0.0) {
        vec3 ground = throughHaze(shade(grass * meadow(point.xz, metresPerPixel), point, UP, UP, 0.0), point);
        // The land pales away from the scene, which holds the eye on it from any height.
        float span = max(2.5 * sceneRadius, focusDistance) + 60.0;
        float away = max(length(point.xz - sceneCenter.xz) - sceneRadius, 0.0) / span;
        color = mix(color, ground, exp(-away * away - 0.3 * away));
    }
    pixel = display(color);
}
