uniform sampler2D normalMap;
uniform int hasRelief;
uniform float roughness;
uniform vec3 glow;
centroid in vec3 worldPosition;
centroid in vec3 worldNormal;
centroid in vec3 tint;
in vec2 place;
out vec4 pixel;

// Under this roughness a surface is glass, and mirrors the sky.
const float GLASSY = 0.3;
// Under this one it is coated, and mirrors the sky even from straight ahead.
const float COATED = 0.07;

// The texture's axes are found from how `place` changes across the screen, as a glTF viewer finds them.
vec3 bent(vec3 normal, vec3 mapped) {
    vec3 right = cross(dFdy(worldPosition), normal), up = cross(normal, dFdx(worldPosition));
    vec2 a = dFdx(place), b = dFdy(place);
    vec3 tangent = right * a.x + up * b.x, bitangent = right * a.y + up * b.y;
    float scale = inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
    return normalize(mat3(tangent * scale, bitangent * scale, normal) * mapped);
}

void show(vec3 color, float alpha) {
#ifdef MIRRORED
    if (worldPosition.y < mirrorFloor) discard;
    pixel = vec4(sqrt(throughHaze(color, worldPosition) / MIRROR_RANGE), 1.0);
#else
    pixel = vec4(display(throughHaze(color, worldPosition)).rgb, alpha);
#endif
}

// A caller's own materials have their `main` in own.frag.
#ifndef OWN
uniform sampler2D colorMap;
uniform int isTextured;

// What the glass of a curtain wall mirrors, in its own hue. It shows sky from above too, where it would mirror the town.
vec3 coating(vec3 glass, vec3 normal) {
    vec3 mirrored = reflect(normalize(worldPosition - eye), normal);
    // No two panes lie in quite one plane, and each has a shade of its own to tell by.
    float tilt = 0.035 * fract(glass.g * 97.0);
    vec3 seen = clouded(normalize(vec3(mirrored.x, 0.12 + tilt + abs(mirrored.y), mirrored.z)));
    float grazing = pow(1.0 - abs(dot(mirrored, normal)), 3.0);
    return seen * mix(0.04 + 1.25 * glass, vec3(0.7), grazing);
}

void main() {
    vec3 normal = normalize(worldNormal), relief = normal, albedo = tint;
    if (isTextured == 1) {
        albedo *= texel(colorMap, place);
        if (hasRelief == 1) relief = bent(normal, texture(normalMap, place).xyz * 2.0 - 1.0);
    }
#ifdef TIMED
    keepIfBuilt();
    if (showsOrder == 1) albedo = orderColor();
#endif
    vec3 color = shade(albedo, worldPosition, normal, relief, 1.0 - roughness);
    if (roughness < COATED) {
        color = 0.6 * color + coating(tint, normal);
    } else if (roughness < GLASSY) {
        vec3 mirrored = reflect(normalize(worldPosition - eye), normal);
        float fresnel = 0.07 + 0.5 * pow(1.0 - abs(dot(mirrored, normal)), 3.0);
        color += sky(vec3(mirrored.x, abs(mirrored.y), mirrored.z)) * fresnel;
    }
    // Paler panes glow more, so that no two windows are lit alike.
    color += glow * dusk * (0.7 + 5.0 * tint.g);
    show(color, 1.0);
}
#endif
