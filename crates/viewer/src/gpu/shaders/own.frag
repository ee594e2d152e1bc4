// A caller's own material, in glTF's terms. It takes the light that built-in ones do, and mirrors the sun and the sky.
#ifdef OWN
uniform sampler2D roughnessMap;
uniform sampler2D emissionMap;
uniform vec3 baseColor;
uniform float metalness;
// 1 if the roughness map's blue holds metalness, and otherwise 0.
uniform float mapsMetalness;
// 0 without a normal map.
uniform float normalScale;

// The share of light that anything but metal mirrors, seen head on.
const float SHEEN = 0.04;
// A smoother surface would show the sun as one flickering pixel.
const float SMOOTHEST = 0.12;

vec3 fromSrgb(vec3 value) {
    return mix(value / 12.92, pow((value + 0.055) / 1.055, vec3(2.4)), step(0.04045, value));
}

// The sky above and lit ground below. The rougher a surface is, the more they blur into the light that fills shadows.
vec3 surroundings(vec3 direction, float rough) {
    float upward = smoothstep(-0.12 - rough, 0.04 + rough, direction.y);
    vec3 ground = 0.3 * bounce + 0.1 * sunColor * max(towardsSun.y, 0.0);
    vec3 above = mix(sky(vec3(direction.x, abs(direction.y), direction.z)), skyFill, rough);
    return mix(ground, above, upward);
}

// The sun's highlight, by the GGX distribution.
float highlight(vec3 relief, vec3 towardsEye, float rough) {
    vec3 halfway = normalize(towardsSun + towardsEye);
    float spread = pow(max(rough, SMOOTHEST), 4.0), aligned = max(dot(relief, halfway), 0.0);
    float falloff = aligned * aligned * (spread - 1.0) + 1.0;
    float slant = max(dot(towardsSun, halfway), 0.3);
    return min(spread / (falloff * falloff * 4.0 * slant * slant), 40.0) * max(dot(relief, towardsSun), 0.0);
}

void main() {
    vec3 normal = normalize(worldNormal), relief = normal;
    if (hasRelief == 1 && normalScale != 0.0) {
        // From behind, `bent` finds both axes of the texture reversed.
        float strength = gl_FrontFacing ? normalScale : -normalScale;
        relief = bent(normal, (ownTexel(normalMap, place).xyz * 2.0 - 1.0) * vec3(strength, strength, 1.0));
    }
    if (!gl_FrontFacing) {
        normal = -normal;
        relief = -relief;
    }
    vec3 albedo = tint * baseColor * fromSrgb(ownTexel(colorMap, place).rgb);
    vec3 emitted = glow * fromSrgb(ownTexel(emissionMap, place).rgb);
    vec2 mapped = ownTexel(roughnessMap, place).gb;
    float rough = roughness * mapped.x, metal = metalness * mix(1.0, mapped.y, mapsMetalness);
    float alpha = alphaAt(place);
#ifdef CUT
    if (alpha < cutoff) discard;
#endif
#ifdef TIMED
    keepIfBuilt();
    if (showsOrder == 1) {
        albedo = orderColor();
        metal = 0.0;
    }
#endif
    vec3 towardsEye = normalize(eye - worldPosition);
    float gloss = (1.0 - rough) * (1.0 - rough);
    float fresnel = 0.6 * gloss * pow(1.0 - clamp(dot(relief, towardsEye), 0.0, 1.0), 3.0);
    vec3 mirrors = mix(mix(vec3(SHEEN * (0.3 + 1.5 * gloss)), albedo, metal), vec3(1.0), fresnel);
    vec3 seen = surroundings(reflect(-towardsEye, relief), rough) * opennessHere();
    if (dot(normal, towardsSun) > 0.0 && (metal > 0.0 || gloss > 0.01)) {
        // Metal has no diffuse light, so some of the sun is spread over rough metal, for the lit town round it.
        float sun = highlight(relief, towardsEye, rough) + 0.35 * metal * rough * max(dot(relief, towardsSun), 0.0);
        seen += sunColor * sun * sunVisibility(worldPosition, normal);
    }
    seen += LAMP * lamplight + dusk * streetGlow(worldPosition, normal);
    vec3 color = shade(albedo, worldPosition, normal, relief, 0.0) * (1.0 - metal) * (1.0 - fresnel);
    vec3 added = mirrors * seen + emitted * dusk * 2.5;
#ifdef GLASS
    // What a pane mirrors or gives off does not fade with its opacity, but does with the holes in its map.
    float there = mapsAlpha > 0.0 && opacity > 0.0 ? alpha / opacity : 1.0;
    float covered = there * clamp(max(fresnel, dot(added, vec3(0.25, 0.62, 0.13))), 0.0, 1.0);
    float shown = alpha + (1.0 - alpha) * covered;
    show((color * alpha + added * there) / max(shown, 1e-3), shown);
#else
    show(color + added, 1.0);
#endif
}
#endif
