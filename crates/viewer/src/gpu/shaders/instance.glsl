// A vertex placed by the first three rows of its instance's matrix. Locations are those of `pool.rs`.
uniform mat4 viewProjection;
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 row0;
layout(location = 2) in vec4 row1;
layout(location = 3) in vec4 row2;

vec3 placed() {
    return vec4(position, 1.0) * mat3x4(row0, row1, row2);
}
