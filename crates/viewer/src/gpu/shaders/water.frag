// The water's meshes, which thin to nothing at the shore. The depth pass, which leaves water out, tells how deep it is.
centroid in vec3 worldPosition;
centroid in vec3 tint;
out vec4 pixel;

// Metres of water through which about a third of the bed still shows.
const float MURK = 0.75;
// Metres of depth: where the water begins, where the pale line laps, and where nothing more is told apart.
const float BRIM = 0.035;
const float LAP = 0.11;
const float DEEP = 6.0;

// The depth over what lies behind a point, between four texels. Those that show something in front of it do not count.
float waterDepth(vec3 point, float metresPerPixel) {
    vec2 size = vec2(textureSize(depthMap, 0));
    vec2 spot = gl_FragCoord.xy / canvasSize * size - 0.5;
    float nearest = length(point - eye) - 0.3 - 2.0 * metresPerPixel * canvasSize.y / size.y;
    vec2 sum = vec2(DEEP, 1.0) * 1e-5;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        ivec2 texel = onMap(ivec2(floor(spot)) + corner);
        vec3 ray = rayThrough(texel) * depthAt(texel);
        vec2 shares = 1.0 - abs(vec2(corner) - fract(spot));
        float weight = (shares.x * shares.y + 1e-3) * step(nearest, length(ray));
        sum += vec2(min(point.y - eye.y - ray.y, DEEP), 1.0) * weight;
    }
    return max(sum.x / sum.y, 0.0);
}

void main() {
    vec3 point = worldPosition;
    mat2 steps = mat2(dFdx(point.xz), dFdy(point.xz));
    float metresPerPixel = widthOf(steps);
    Waves waves = wavesAt(point.xz, steps);
#ifdef TIMED
    keepIfBuilt();
#endif
    float depth = hasMirror == 1 ? waterDepth(point, max(length(steps[0]), length(steps[1]))) : DEEP;
    // Where a whole shore is a pixel wide, its shallows would flicker.
    float detail = 1.0 - smoothstep(1.0, 5.0, metresPerPixel);
    float drift = noise(point.xz / 3.7);
    float surge = 1.0 + 0.35 * sin(rippleClock * 19.0 + 9.0 * drift);
    float swash = max(LAP * surge + 0.5 * (waves.slope.x + waves.slope.y), 0.0);
    float blur = 0.02 + 0.3 * metresPerPixel;
    float foam = (1.0 - smoothstep(0.8 * swash, swash + blur, depth)) * (0.4 + 0.45 * drift);
    // The line is spread over a pixel at the least, and is so much fainter.
    foam *= LAP / (LAP + 0.2 * metresPerPixel);
    // A slanting ray goes through more water, though less than it would if it were not bent.
    float path = depth * mix(1.7, 1.0, normalize(eye - point).y);
    vec4 water = waterAt(point, tint, waves, foam * detail, exp(-path / MURK) * detail);
    pixel = vec4(display(water.rgb).rgb, water.a * mix(1.0, smoothstep(0.0, BRIM, depth), detail));
}
