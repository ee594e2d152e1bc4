// Reading the depth pass back as metres in front of the eye.
uniform sampler2D depthMap;

vec3 rayThrough(ivec2 texel) {
    return rays * vec3((vec2(texel) + 0.5) / vec2(textureSize(depthMap, 0)) * 2.0 - 1.0, 1.0);
}

ivec2 onMap(ivec2 texel) {
    return clamp(texel, ivec2(0), textureSize(depthMap, 0) - 1);
}

float depthAt(ivec2 texel) {
    float stored = texelFetch(depthMap, texel, 0).r;
    if (stored == 1.0) return groundDepth(rayThrough(texel));
    return depthRange.x * depthRange.y / mix(depthRange.y, depthRange.x, stored);
}
