// A spiral of taps round each pixel; each tap that rises above the pixel's surface hides some sky.
// The spiral turns in a 4 by 4 pattern, which blur.frag averages away.
out float openness;

const int TAPS = 12;
// The radius searched, as a share of the depth, and its limits in metres.
const float RADIUS_SHARE = 0.028;
const vec2 RADIUS_LIMITS = vec2(0.5, 5.0);
// The sine of the angle under which a tap counts as level with the surface.
const float FLATNESS = 0.12;
const float STRENGTH = 5.2;
const float DEPTH_STEPS = 16777216.0;

vec3 pointAt(ivec2 texel) {
    texel = onMap(texel);
    return rayThrough(texel) * depthAt(texel);
}

// The step to the nearer neighbour, so that a silhouette does not bend the normal.
vec3 tangent(vec3 point, ivec2 texel, ivec2 axis) {
    vec3 ahead = pointAt(texel + axis) - point;
    vec3 behind = point - pointAt(texel - axis);
    float a = dot(ahead, ahead), b = dot(behind, behind);
    return b == 0.0 || (a > 0.0 && a < b) ? ahead : behind;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float depth = depthAt(texel);
    openness = 1.0;
    if (depth > depthRange.y) return;

    vec3 point = rayThrough(texel) * depth;
    vec3 normal = normalize(cross(tangent(point, texel, ivec2(1, 0)), tangent(point, texel, ivec2(0, 1))));
    float radius = clamp(depth * RADIUS_SHARE, RADIUS_LIMITS.x, RADIUS_LIMITS.y);
    float texels = radius / (depth * length(rays[1])) * float(textureSize(depthMap, 0).y) / 2.0;

    int cell = (texel.x & 3) + 4 * (texel.y & 3);
    float angle = float(cell * 7 & 15) * (6.2831853 / 16.0);
    vec2 direction = vec2(cos(angle), sin(angle));
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float reach = (float(i) + float(cell) / 16.0) / float(TAPS);
        vec3 towards = pointAt(texel + ivec2(round(direction * (1.5 + reach * sqrt(reach) * texels)))) - point;
        float distance = max(length(towards), 1e-4);
        float rise = max(dot(towards, normal) / distance - FLATNESS, 0.0);
        hidden += rise * (1.0 - smoothstep(0.4 * radius, 1.3 * radius, distance));
        direction = GOLDEN_TURN * direction;
    }
    // Far hills seen from the street have coarser steps of depth than the radius, which would show as bands.
    float depthStep = depth * depth / (depthRange.x * DEPTH_STEPS);
    if (landReach > 0.0) hidden *= 1.0 - smoothstep(0.004, 0.02, depthStep / radius);
    openness = exp(-STRENGTH * hidden / float(TAPS));
}
