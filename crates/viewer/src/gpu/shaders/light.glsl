// The light of the hour: a warm sun, a cool sky, a warm bounce from the ground, and haze.
// Colours are linear until `display`.
uniform vec3 towardsSun;
uniform vec3 sunColor;
uniform vec3 skyFill;
uniform vec3 bounce;
uniform vec3 horizon;
uniform vec3 zenith;
uniform float dusk;
uniform sampler2D glowMap;
uniform sampler2D glowGroundMap;
// Its corner in x and z, and its width.
uniform vec3 glowSquare;
uniform float lamplight;
uniform int shadowTaps;
uniform sampler2DShadow shadowMap;
uniform mat4 shadowMatrix;
uniform float shadowTexel;
uniform sampler2DShadow landShadowMap;
uniform mat4 landShadowMatrix;
uniform float landShadowTexel;
uniform sampler2D opennessMap;

const vec3 LAMP = vec3(0.40, 0.31, 0.17);
const vec3 STREET_LAMP = vec3(1.9, 1.05, 0.36);

// The half width of a shadow's edge in metres, kept between these numbers of texels.
const float PENUMBRA = 0.07;
const vec2 PENUMBRA_TEXELS = vec2(1.2, 3.0);

// The share of the sun that one map lets through, and how far out on that map the point is, from 0 to 1.
vec2 litBy(sampler2DShadow map, mat4 matrix, float texelWidth, vec3 point, vec3 normal) {
    float texels = clamp(PENUMBRA / texelWidth, PENUMBRA_TEXELS.x, PENUMBRA_TEXELS.y);
    // Lifted off the surface by the filter's width, so that no tap finds the surface itself.
    vec3 lifted = point + normal * texelWidth * (texels + 1.0);
    vec3 mapped = (matrix * vec4(lifted, 1.0)).xyz;
    float outward = max(abs(mapped.x), abs(mapped.y));
    if (outward >= 1.0) return vec2(1.0);
    mapped = min(mapped * 0.5 + 0.5, 1.0);

    vec2 direction = vec2(texels / float(textureSize(map, 0).x), 0.0);
    float lit = 0.0;
    for (int i = 0; i < shadowTaps; i++) {
        vec2 offset = direction * sqrt((float(i) + 0.5) / float(shadowTaps));
        lit += textureLod(map, vec3(mapped.xy + offset, mapped.z), 0.0);
        direction = GOLDEN_TURN * direction;
    }
    return vec2(lit / float(shadowTaps), outward);
}

// The sharp map gives way to the land's at its rim, and that one to plain sunlight.
float sunVisibility(vec3 point, vec3 normal) {
    vec2 sharp = litBy(shadowMap, shadowMatrix, shadowTexel, point, normal);
    if (landReach == 0.0 || sharp.y < 0.94) return sharp.x;
    vec2 wide = litBy(landShadowMap, landShadowMatrix, landShadowTexel, point, normal);
    return mix(sharp.x, mix(wide.x, 1.0, smoothstep(0.85, 1.0, wide.y)), smoothstep(0.94, 1.0, sharp.y));
}

// Read a little way off a wall, so that the side which faces a lamp is the brighter.
vec3 streetGlow(vec3 point, vec3 normal) {
    vec2 place = (point.xz + 0.9 * normal.xz - glowSquare.xy) / glowSquare.z;
    float root = textureLod(glowMap, vec2(place.x, 1.0 - place.y), 0.0).r;
    // The map of a large town covers only what is near.
    root *= 1.0 - step(0.5, max(abs(place.x - 0.5), abs(place.y - 0.5)));
    float ground = isUneven == 1 ? textureLod(glowGroundMap, vec2(place.x, 1.0 - place.y), 0.0).r : groundLevel;
    return STREET_LAMP * root * root * (1.0 - smoothstep(2.0, 7.0, point.y - ground));
}

// The map holds the openness of what is behind glass, and not of the glass itself.
float opennessHere() {
#if defined(MIRRORED)
    return MIRRORED_OPENNESS;
#elif defined(GLASS)
    return 1.0;
#else
    return textureLod(opennessMap, gl_FragCoord.xy / canvasSize, 0.0).r;
#endif
}

// `relief` is the normal as a texture bends it. `gloss` is 0 for a matte surface.
vec3 shade(vec3 albedo, vec3 point, vec3 normal, vec3 relief, float gloss) {
    float openness = opennessHere();
    float facing = dot(relief, towardsSun);
    float grazing = smoothstep(0.0, 0.12, dot(normal, towardsSun));
    float sun = grazing > 0.0 ? grazing * max(facing, 0.0) * sunVisibility(point, normal) : 0.0;
    // The sky is brighter on the sun's side, which tells one shaded wall from the next.
    vec3 fill = mix(bounce, skyFill, 0.55 + 0.45 * relief.y) * (1.0 + 0.18 * facing);
    // Paving is also lit by the sunlit walls above it.
    fill += bounce * 0.3 * max(normal.y, 0.0) * (1.0 - sun);
    fill += LAMP * lamplight * (1.0 - sun) * (0.8 + 0.3 * facing);
    if (dusk > 0.0) fill += dusk * streetGlow(point, normal);
    // Light that is trapped in a corner has bounced there, and takes the surface's colour.
    vec3 trapped = openness + (1.0 - openness) * albedo * 0.35;
    float glint = gloss * 0.22 * pow(max(dot(relief, normalize(towardsSun + normalize(eye - point))), 0.0), 24.0);
    return sunColor * sun * (albedo * mix(openness, 1.0, 0.6) + glint) + albedo * fill * trapped;
}

vec3 sky(vec3 direction) {
    vec3 gradient = mix(horizon, zenith, 1.0 - exp(-6.5 * max(direction.y, 0.0)));
    return gradient + sunColor * 0.2 * pow(max(dot(direction, towardsSun), 0.0), 6.0);
}

vec3 distantLand() {
    return horizon * vec3(0.66, 0.77, 0.76) + zenith * 0.07;
}

// What shows past the end of real land: its own haze, which lifts into the sky without a line.
vec3 air(vec3 direction) {
    return mix(distantLand(), sky(direction), smoothstep(-0.09, 0.012, direction.y));
}

// Real hills are worth seeing for miles, so their air is clearer than that over painted ones.
float clearness(vec3 point) {
    float beyond = max(length(point - eye) - 1.05 * focusDistance, 0.0) / (2.0 * focusDistance + 1900.0);
    return exp(-beyond * (1.0 + 0.25 * beyond));
}

vec3 throughClearAir(vec3 color, vec3 point) {
    color = mix(distantLand(), color, clearness(point));
    float outward = length(max(abs(point.xz - sceneCenter.xz) - sceneHalfSize.xz, 0.0)) / landReach;
    // From afar the haze has hidden less of the rim, which would then show as that of a disc.
    float fadeFrom = mix(0.55, 0.1, smoothstep(0.15, 0.7, length(eye.xz - sceneCenter.xz) / landReach));
    return mix(color, air(normalize(point - eye)), smoothstep(fadeFrom, 1.0, outward));
}

// Haze starts at what the camera looks at, so that the subject is clear at any zoom.
vec3 throughHaze(vec3 color, vec3 point) {
    if (landReach > 0.0) return throughClearAir(color, point);
    float beyond = max(length(point - eye) - 1.05 * focusDistance, 0.0) / (2.4 * focusDistance + 320.0);
    return mix(distantLand(), color, exp(-beyond * (0.75 + 0.5 * beyond)));
}

// Textures hold sRGB, and so are averaged a little too dark from afar; the square is near enough to its curve.
vec3 texel(sampler2D map, vec2 place) {
    vec3 srgb = texture(map, place).rgb;
    return srgb * srgb * (0.8 + 0.2 * srgb);
}

// The water's mirror holds the square root of light up to this bright, so that lit windows keep their strength in a byte.
const float MIRROR_RANGE = 3.0;

vec4 display(vec3 color) {
    // Sunlight on a warm colour would otherwise be garish.
    color = mix(vec3(dot(color, vec3(0.25, 0.62, 0.13))), color, 0.96);
    // A shoulder that keeps hue: the brightest channel is compressed, and whitens as it is.
    const float KNEE = 0.6;
    float peak = max(color.r, max(color.g, color.b));
    if (peak > KNEE) {
        float compressed = 1.0 - (1.0 - KNEE) * exp((KNEE - peak) / (1.0 - KNEE));
        color = mix(color * compressed / peak, vec3(compressed), 1.0 - exp(0.3 * (compressed - peak)));
    }
    vec3 srgb = mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
    // Half a step of noise, or the sky would show bands.
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    return vec4(srgb + dither / 255.0, 1.0);
}
