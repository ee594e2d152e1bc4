layout(location = 4) in vec3 normal;
layout(location = 5) in vec2 uv;
layout(location = 6) in uvec4 vertexColor;
layout(location = 7) in uvec4 instanceColor;
centroid out vec3 worldPosition;
centroid out vec3 worldNormal;
centroid out vec3 tint;
out vec2 place;

vec3 linear(uvec4 srgb) {
    vec3 value = vec3(srgb.rgb) / 255.0;
    return mix(value / 12.92, pow((value + 0.055) / 1.055, vec3(2.4)), step(0.04045, value));
}

void main() {
#ifdef TIMED
    passOnBuild();
#endif
    worldPosition = placed();
    // The cofactors turn a normal correctly under any scale that does not mirror.
    mat3 cofactors = mat3(cross(row1.xyz, row2.xyz), cross(row2.xyz, row0.xyz), cross(row0.xyz, row1.xyz));
    worldNormal = normalize(normal * cofactors);
    place = uv;
    tint = linear(vertexColor) * linear(instanceColor);
    gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
