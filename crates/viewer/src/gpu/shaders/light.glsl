// The light of an afternoon: a warm sun, a cool sky, a warm bounce from the ground, and haze.
// Colours are linear until `display`.
uniform vec3 towardsSun;
uniform float lamplight;
uniform sampler2DShadow shadowMap;
uniform mat4 shadowMatrix;
uniform float shadowTexel;
uniform sampler2D opennessMap;

const vec3 SUN = vec3(1.66, 1.33, 0.92);
const vec3 SKY_FILL = vec3(0.36, 0.46, 0.62);
const vec3 BOUNCE = vec3(0.38, 0.32, 0.25);
const vec3 LAMP = vec3(0.52, 0.40, 0.22);
const vec3 HORIZON = vec3(0.92, 0.87, 0.76);
const vec3 ZENITH = vec3(0.24, 0.47, 0.80);

const int SHADOW_TAPS = 10;
// The half width of a shadow's edge in metres, kept between these numbers of texels.
const float PENUMBRA = 0.14;
const vec2 PENUMBRA_TEXELS = vec2(1.2, 3.0);

float sunVisibility(vec3 point, vec3 normal) {
    float texels = clamp(PENUMBRA / shadowTexel, PENUMBRA_TEXELS.x, PENUMBRA_TEXELS.y);
    // Lifted off the surface by the filter's width, so that no tap finds the surface itself.
    vec3 lifted = point + normal * shadowTexel * (texels + 1.0);
    vec3 mapped = (shadowMatrix * vec4(lifted, 1.0)).xyz;
    if (max(abs(mapped.x), abs(mapped.y)) >= 1.0) return 1.0;
    mapped = min(mapped * 0.5 + 0.5, 1.0);

    vec2 direction = vec2(texels / float(textureSize(shadowMap, 0).x), 0.0);
    float lit = 0.0;
    for (int i = 0; i < SHADOW_TAPS; i++) {
        vec2 offset = direction * sqrt((float(i) + 0.5) / float(SHADOW_TAPS));
        lit += textureLod(shadowMap, vec3(mapped.xy + offset, mapped.z), 0.0);
        direction = GOLDEN_TURN * direction;
    }
    return lit / float(SHADOW_TAPS);
}

vec3 shade(vec3 albedo, vec3 point, vec3 normal) {
    float openness = textureLod(opennessMap, gl_FragCoord.xy / canvasSize, 0.0).r;
    float facing = dot(normal, towardsSun);
    float sun = facing > 0.0 ? facing * sunVisibility(point, normal) : 0.0;
    // The sky is brighter on the sun's side, which tells one shaded wall from the next.
    vec3 fill = mix(BOUNCE, SKY_FILL, 0.55 + 0.45 * normal.y) * (1.0 + 0.18 * facing);
    fill += LAMP * lamplight * (1.0 - sun) * (0.8 + 0.3 * facing);
    // Light that is trapped in a corner has bounced there, and takes the surface's colour.
    vec3 trapped = openness + (1.0 - openness) * albedo * 0.35;
    return albedo * (SUN * sun * mix(openness, 1.0, 0.55) + fill * trapped);
}

vec3 sky(vec3 direction) {
    vec3 gradient = mix(HORIZON, ZENITH, 1.0 - exp(-5.0 * max(direction.y, 0.0)));
    return gradient + SUN * 0.2 * pow(max(dot(direction, towardsSun), 0.0), 6.0);
}

// Haze starts at what the camera looks at, so that the subject is clear at any zoom.
vec3 throughHaze(vec3 color, vec3 point) {
    float distance = length(point - eye);
    float beyond = max(distance - 0.95 * focusDistance, 0.0) / (2.0 * focusDistance + 260.0);
    return mix(sky((point - eye) / distance), color, exp(-beyond * (0.5 + 1.5 * beyond)));
}

vec4 display(vec3 color) {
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
