// The sky, hills on the horizon, and farmland that runs from under the scene into the haze. It is
// traced, not meshed, so it has no edge and never fights the scene's own ground for depth. Round real land it is only sky.
uniform sampler2D colorMap;
uniform float repeatMetres;
uniform int hasRelief;
in vec2 clip;
out vec4 pixel;

const vec3 UP = vec3(0, 1, 0);
const vec3 LUSH = vec3(0.17, 0.255, 0.10);
const vec3 DRY = vec3(0.35, 0.38, 0.15);
const vec3 CORN = vec3(0.56, 0.46, 0.19);
const vec3 LEAF = vec3(0.15, 0.23, 0.04);
const vec3 HEDGE = vec3(0.075, 0.14, 0.06);
const vec3 EARTH = vec3(0.15, 0.105, 0.065);
// Metres: the size of a field, and the width of the common between the scene and the first of them.
const vec2 FIELD = vec2(64.0, 41.0);
const float COMMON = 12.0;
// Metres across the square in which one tree may stand.
const float GROVE = 9.0;

// From 0 to 1. Copses everywhere, and far from the middle whole forests, which only the view of a town takes in.
float woodland(vec2 point) {
    float forest = (noise(GOLDEN_TURN * point / 430.0) - 0.55) * smoothstep(250.0, 600.0, length(point - sceneCenter.xz));
    return smoothstep(0.55, 0.8, noise(point / 70.0) * (1.0 - abs(forest)) + 1.5 * forest);
}

// Each pattern fades out before it is smaller than a pixel.
vec3 land(vec2 point, float metresPerPixel) {
    float broad = noise(point / 46.0), fine = noise(GOLDEN_TURN * point / 5.0);
    float sharpness = 1.0 - smoothstep(0.5, 3.0, metresPerPixel);
    vec3 meadow = mix(LUSH, DRY, 0.2 + 0.6 * broad + 0.3 * (fine - 0.5) * sharpness);

    vec2 place = (GOLDEN_TURN * point + 14.0 * broad) / FIELD;
    place.x += 7.0 * hash(vec2(floor(place.y), 91.0));
    vec2 cell = floor(place), margins = (0.5 - abs(place - cell - 0.5)) * FIELD;
    // From high up, corn gathers in some parishes and pasture in others.
    float height = smoothstep(0.8, 3.0, metresPerPixel);
    float crop = hash(cell) * mix(1.0, 0.45 + 0.75 * noise(cell / 7.0), height);
    vec3 field = mix(meadow, crop > 0.72 ? CORN : mix(LUSH, DRY, crop / 0.72), 0.65);
    field *= 1.0 + 0.05 * sin(place.x * 170.0) * step(0.5, crop) * (1.0 - smoothstep(0.2, 0.7, metresPerPixel));
    float hedge = 1.0 - smoothstep(0.0, 0.8 + metresPerPixel, min(margins.x, margins.y) - 1.6 * fine + 0.4);
    field = mix(field, HEDGE, 0.6 * hedge / (1.0 + 0.3 * metresPerPixel));
    // Woods are a colour of the ground where their trees are too small to trace.
    float canopy = smoothstep(0.25, 0.5, woodland(point)) * smoothstep(0.8, 2.5, metresPerPixel);
    field = mix(field, HEDGE * (0.75 + 0.6 * noise(point / GROVE)), 0.8 * canopy);
    float beyond = length(point - sceneCenter.xz) - 0.85 * sceneRadius - COMMON;
    return mix(meadow, field, smoothstep(0.0, 45.0, beyond) * (1.0 - smoothstep(8.0, 40.0, metresPerPixel)));
}

// The middle and the radius of the crown in the square that holds a point. Most have none, and so no radius.
vec4 treeAt(vec2 point) {
    vec2 cell = floor(point / GROVE), middle = (cell + 0.5) * GROVE;
    float chance = hash(cell), wooded = woodland(middle);
    if (chance > 0.025 + 0.85 * wooded || length(middle - sceneCenter.xz) < sceneRadius + COMMON) return vec4(0.0);
    // It shrinks away where it would be seen too closely, or by a ray that crosses too many squares.
    float away = length(middle - eye.xz), steepness = (eye.y - groundLevel) / away;
    float radius = (1.9 + 1.4 * hash(cell + 31.0)) * smoothstep(110.0, 150.0, away) * smoothstep(0.13, 0.18, steepness);
    middle += (vec2(hash(cell + 7.0), hash(cell + 13.0)) - 0.5) * (GROVE - 2.0 * radius);
    return vec4(middle.x, groundLevel + 0.62 * radius, middle.y, radius);
}

// How far a ray passes from the middle of a crown, in radii, and where it comes nearest.
vec4 passing(vec4 tree, vec3 from, vec3 direction) {
    vec3 aside = (from + direction * dot(tree.xyz - from, direction) - tree.xyz) / max(tree.w, 1e-6);
    return vec4(aside, length(aside));
}

// Trees stand between the eye and a point of the land.
vec3 wooded(vec3 color, vec3 point, vec3 direction, float metresPerPixel) {
    float strength = step(0.1, -direction.y) * (1.0 - smoothstep(1.5, 4.0, metresPerPixel));
    if (strength == 0.0) return color;
    vec3 sunward = towardsSun / max(towardsSun.y, 0.3);
    float shadow = 1.0 - smoothstep(0.75, 1.05, passing(treeAt(point.xz + 1.8 * sunward.xz), point, normalize(sunward)).w);
    color *= 1.0 - 0.45 * shadow * strength;
    for (float height = 0.3; height < 5.0; height += 0.8) {
        vec4 tree = treeAt(point.xz + direction.xz * height / direction.y);
        vec4 pass = passing(tree, point, direction);
        if (pass.w > 1.0) continue;
        vec3 normal = pass.xyz - direction * sqrt(1.0 - pass.w * pass.w);
        vec2 spot = vec2(normal.x + normal.z, normal.y - 0.4 * normal.z) + tree.xz;
        float clump = 0.65 * noise(spot * 3.6) + 0.35 * noise(spot * 11.0);
        float lit = clamp(dot(normal, towardsSun) + 1.1 * (clump - 0.5), 0.0, 1.0);
        vec3 leaves = mix(HEDGE, LEAF, 0.2 + 0.7 * hash(floor(tree.xz / GROVE) + 3.0)) * (sunColor * lit + skyFill * (0.75 + 0.4 * normal.y));
        float edge = 0.72 + 0.28 * clump - pass.w;
        color = mix(color, leaves, strength * smoothstep(0.0, 0.03 + 0.3 * metresPerPixel / tree.w, edge));
    }
    return color;
}

// Three ranges, the farthest first, each with mist at its foot.
vec3 beyondHills(vec3 direction) {
    vec3 color = clouded(direction);
    if (direction.y > 0.06) return color;
    vec2 bearing = normalize(direction.xz);
    for (float range = 3.0; range > 0.5; range--) {
        vec2 place = bearing * (11.0 - 2.0 * range) + 17.0 * range;
        float crest = 0.016 * range * (0.7 * noise(place) + 0.25 * noise(place * 3.1) + 0.06 * noise(place * 23.0));
        vec3 hill = mix(distantLand(), horizon, 0.27 * (range - 1.0));
        hill *= 1.0 - 0.09 * smoothstep(0.0, 1.0, direction.y / crest);
        color = mix(hill, color, smoothstep(-0.0006, 0.0006, direction.y - crest));
    }
    return color;
}

void main() {
    vec3 ray = rays * vec3(clip, 1.0);
    if (landReach > 0.0) {
        vec3 direction = normalize(ray);
        vec3 color = direction.y > 0.015 ? clouded(direction) : air(direction);
        // A ray that gets under the lowest land has gone through a hole in it, as round a cellar that is laid open.
        float depth = (groundLevel - eye.y) / ray.y;
        if (ray.y < 0.0 && depth > 0.0) color = throughClearAir(EARTH * (skyFill + 0.3 * sunColor), eye + ray * depth);
        pixel = display(color);
        return;
    }
    vec3 point = eye + ray * groundDepth(ray);
    float metresPerPixel = length(fwidth(point.xz));
    // Two sizes, so that neither is seen to repeat.
    vec2 place = point.xz / repeatMetres;
    vec3 grass = sqrt(texel(colorMap, place) * texel(colorMap, GOLDEN_TURN * place * 0.37));
    if (ray.y >= 0.0) {
        pixel = display(beyondHills(normalize(ray)));
    } else {
        vec3 color = shade(grass * land(point.xz, metresPerPixel), point, UP, UP, 0.0);
        if (hasRelief == 1) color = wooded(color, point, normalize(ray), metresPerPixel);
        pixel = display(throughHaze(color, point));
    }
}
