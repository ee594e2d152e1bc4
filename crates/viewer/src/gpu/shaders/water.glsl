// How water looks at a point: its own colour in the light, and over that the sky, the scene and the sun that it mirrors.
uniform sampler2D rippleMap;
// An angle that goes round once in the ripples' cycle.
uniform float rippleClock;
uniform int hasMirror;
uniform sampler2D mirrorMap;
uniform mat4 mirrorMatrix;
uniform float mirrorLevel;
uniform vec2 mirrorTolerance;
const int BEARINGS = 64;
uniform float seaward[BEARINGS];
uniform vec3 seaColor;

const vec3 UP = vec3(0, 1, 0);
const float RIPPLE_RANGE = 3.5;
// For each size of ripple: the metres across its map, its slope, its periods in a cycle, and its turn from the wind.
const int SIZES = 6;
const vec4 RIPPLES[SIZES] = vec4[](
    vec4(1.1, 0.018, 149.0, -0.9),
    vec4(3.3, 0.028, 97.0, 0.7),
    vec4(9.7, 0.032, 61.0, -0.6),
    vec4(29.0, 0.026, 37.0, 0.45),
    vec4(83.0, 0.021, 23.0, -0.4),
    vec4(251.0, 0.014, 13.0, 0.2)
);
// So many of them come and go with the gusts.
const int SHORT_SIZES = 4;
// Radians from east towards south: the wind blows along the usual view, so that crests lie across it.
const float WIND = 1.2;
// The share of the sky and of the scene that is mirrored from straight above. Real water has 0.02 for both, and would
// show no house from the air. More of the sky would wash out the water's own colour.
const vec2 LEAST_MIRRORED = vec2(0.1, 0.4);
// The slope that scatters the sun. It sets the width of the field of sparks.
const float FACET_SLOPE = 0.06;
// How much brighter a ripple's far side is than its near one, for each unit of slope.
const float RIPPLE_SHADING = 3.0;
// The share of the light on the water that comes back out in its colour.
const float UNDER_WATER = 0.74;

struct Waves {
    vec2 slope;
    // The same for the smallest ripples that can be seen, exaggerated so that they scatter the sun into sparks.
    vec2 facet;
    // The variance of the slopes that are too small to see here, which blur what is mirrored.
    float roughness;
};

float widthOf(mat2 pixel) {
    return sqrt(length(pixel[0]) * length(pixel[1]));
}

// Mipmaps level each size out before it is smaller than a pixel. Gusts and a slow bend hide that the map repeats.
// `pixel` holds the steps on the water from one pixel to the next, across and up the canvas.
Waves wavesAt(vec2 place, mat2 pixel) {
    float metresPerPixel = widthOf(pixel);
    vec2 gusts = vec2(noise(place * vec2(0.011, 0.023)), noise(GOLDEN_TURN * place / 173.0));
    float gust = mix(0.45, 1.3, smoothstep(0.25, 0.75, 0.5 * (gusts.x + gusts.y)));
    Waves waves = Waves(vec2(0.0), vec2(0.0), 0.0);
    for (int i = 0; i < SIZES; i++) {
        vec4 size = RIPPLES[i];
        float strength = size.y * (i < SHORT_SIZES ? gust : 0.5 + 0.5 * gust);
        // Long waves are for the view from afar. Near by they would tear reflections apart.
        strength *= mix(0.4, 1.0, smoothstep(0.0005, 0.004, (metresPerPixel + 0.02) / size.x));
        float lost = smoothstep(0.012, 0.045, metresPerPixel / size.x);
        waves.roughness += strength * strength * lost;
        if (lost == 1.0) continue;

        float angle = WIND + size.w;
        mat2 turn = mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
        vec2 spot = turn * place / size.x;
        float bend = noise(spot * 1.3 + 11.0 * float(i));
        mat2 steps = turn * pixel / size.x;
        vec4 slopes = (textureGrad(rippleMap, spot + 0.16 * bend, steps[0], steps[1]) * 255.0 - 128.0) * (RIPPLE_RANGE / 127.0);
        float phase = rippleClock * size.z;
        vec2 slope = (slopes.xy * cos(phase) + slopes.zw * sin(phase)) * turn * (1.0 - lost);
        waves.slope += slope * strength;
        waves.facet += slope * FACET_SLOPE * gust * smoothstep(0.001, 0.012, (metresPerPixel + 0.002) / size.x);
    }
    return waves;
}

// From 0 beside the scene to 1 where its land has faded out.
float outwardOf(vec3 point) {
    return landReach > 0.0 ? length(max(abs(point.xz - sceneCenter.xz) - sceneHalfSize.xz, 0.0)) / landReach : 0.0;
}

// 1 in a direction that leads out to the open sea.
float seawardOf(vec3 point) {
    vec2 away = point.xz - sceneCenter.xz;
    float bearing = (atan(away.y, away.x + 1e-6) / 6.2831853 + 1.0) * float(BEARINGS);
    int before = int(bearing);
    return mix(seaward[before % BEARINGS], seaward[(before + 1) % BEARINGS], fract(bearing));
}

// Water has the land's haze. The open sea, which has no rim to hide, keeps some blue as far as the horizon.
vec3 throughSeaAir(vec3 color, vec3 point, float openness) {
    vec3 farSea = mix(horizon * vec3(0.42, 0.56, 0.66), zenith, 0.16);
    vec3 direction = normalize(point - eye);
    farSea = mix(farSea, air(direction), 0.6 * smoothstep(-0.02, 0.0, direction.y));
    return mix(throughHaze(color, point), mix(farSea, color, clearness(point)), openness);
}

// The light of the scene that a ripple mirrors, and how much of the sky that scene hides.
vec4 mirroredScene(vec3 point, vec3 stray, float roughness) {
    float distance = length(point - eye);
    float tolerance = mirrorTolerance.x + mirrorTolerance.y * distance;
    float trust = float(hasMirror) * (1.0 - smoothstep(tolerance, 2.0 * tolerance, abs(point.y - mirrorLevel)));
    if (trust == 0.0) return vec4(0.0);
    // What is mirrored is taken to stand some metres off. That follows the view's height here, whatever the lens.
    float viewHeight = 2.0 * distance * length(rays[1]);
    float reach = min(0.16 * viewHeight, 2.5 + 0.06 * viewHeight);
    // Looked up by the point itself, a bank meets its reflection even where the water is off the mirror's level.
    vec4 clip = mirrorMatrix * vec4(point + stray * reach, 1.0);
    vec2 place = clip.xy / clip.w * 0.5 + 0.5;
    // Ripples that are too small to see draw a reflection out towards the eye.
    vec2 texel = 1.0 / vec2(textureSize(mirrorMap, 0));
    vec2 smear = vec2(0.5 * texel.x, 0.7 * texel.y + 0.07 * sqrt(roughness));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec4 tap = textureLod(mirrorMap, place + smear * vec2(float(i & 1) * 2.0 - 1.0, float(i) / 1.5 - 1.0), 0.0);
        sum += vec4(tap.rgb * tap.rgb * MIRROR_RANGE / max(tap.a, 1e-3), tap.a);
    }
    return sum * trust / 4.0;
}

// The sun on the ripples: sparks where they can be seen, and a broad path where they cannot.
float glitter(vec3 view, Waves waves) {
    vec3 halfway = normalize(towardsSun - view);
    vec2 miss = halfway.xz / max(halfway.y, 0.05) + waves.slope;
    vec2 nearMiss = miss + waves.facet;
    float spread = 0.0007 + 0.25 * waves.roughness;
    return 0.0009 / spread * exp(-dot(nearMiss, nearMiss) / spread) + 0.09 * exp(-dot(miss, miss) / 0.018);
}

// `foam` whitens it, and `clear` is the share of its bed that shows. Alpha is the share of the pixel that is not bed.
vec4 waterAt(vec3 point, vec3 tint, Waves waves, float foam, float clear) {
    vec3 view = normalize(point - eye);
    float openness = seawardOf(point) * smoothstep(0.0, 0.3, outwardOf(point));
    tint = mix(tint, seaColor, openness * smoothstep(0.7, 1.0, outwardOf(point)));
    // At a slant, the far side of a steep ripple is hidden behind its crest.
    vec2 slope = waves.slope * mix(0.35, 1.0, smoothstep(0.0, 0.3, -view.y));
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    float sun = sunVisibility(point + vec3(slope.x, 0.0, slope.y) * 2.5, UP);
    // Some of the fill has come off the banks, which keeps water in the land's warm palette.
    vec3 light = mix(skyFill, bounce, 0.4);
    light += sunColor * (0.2 + 0.8 * sun) * max(towardsSun.y - 1.5 * dot(slope, towardsSun.xz), 0.0);
    // From straight above, away is towards the top of the canvas.
    float away = -dot(waves.slope, normalize(view.xz + 0.3 * normalize(rays[1]).xz));
    light *= max(UNDER_WATER + RIPPLE_SHADING * away, 0.0);
    if (dusk > 0.0) light += 0.5 * dusk * streetGlow(point, UP);

    vec3 bounced = reflect(view, normal);
    vec3 stray = bounced - reflect(view, UP);
    // Rough water shows the faces that lean towards the eye, and so a higher and bluer sky.
    bounced = normalize(vec3(bounced.x, abs(bounced.y) + 0.03 + 1.6 * sqrt(waves.roughness), bounced.z));
    vec2 shares = mix(LEAST_MIRRORED, vec2(0.88), pow(max(1.0 - bounced.y, 0.0), 3.5)) * (1.0 - foam);
    vec4 scene = mirroredScene(point, stray, waves.roughness);
    float share = mix(shares.x, shares.y, scene.a);
    // Clouds would be blots on water that is seen from above, so they show only at a slant.
    vec3 heavens = mix(sky(bounced), clouded(bounced), 0.6 * (1.0 - smoothstep(0.1, 0.45, bounced.y)));
    // From above, the steepest ripples catch the pale sky of the horizon.
    heavens *= mix(0.8, 1.0, sun) * (1.0 + 1.2 * smoothstep(0.04, 0.09, away) * -view.y);
    heavens += sunColor * sun * glitter(view, waves) / (0.2 + shares.x);

    float body = (1.0 - share) * (1.0 - clear * (1.0 - foam));
    vec3 color = body * throughSeaAir(mix(tint, vec3(0.8), foam) * light, point, openness);
    // The mirror's picture has come through the haze already.
    color += shares.y * scene.rgb + shares.x * (1.0 - scene.a) * throughSeaAir(heavens, point, openness);
    return vec4(color / (body + share), body + share);
}
