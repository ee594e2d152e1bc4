// A vertex placed by the first three rows of its instance's matrix.
uniform mat4 viewProjection;
in vec3 position;
in vec4 row0;
in vec4 row1;
in vec4 row2;

vec3 placed() {
    return vec4(position, 1.0) * mat3x4(row0, row1, row2);
}
