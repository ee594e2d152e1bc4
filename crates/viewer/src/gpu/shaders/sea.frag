// The open sea past the end of the meshes. It is traced, and so has no edge before the horizon.
uniform mat4 viewProjection;
uniform float seaLevel;
in vec2 clip;
out vec4 pixel;

// The sine of the angle under the horizon over which the sea melts into the sky.
const float HORIZON_BLUR = 0.0025;

void main() {
    vec3 direction = normalize(rays * vec3(clip, 1.0));
    vec3 point = eye + direction * (eye.y - seaLevel) / max(-direction.y, 1e-4);
    mat2 steps = mat2(dFdx(point.xz), dFdy(point.xz));
    if (direction.y >= 0.0 || eye.y <= seaLevel || outwardOf(point) < 0.98) discard;
    vec4 projected = viewProjection * vec4(point, 1.0);
    gl_FragDepth = min(projected.z / projected.w * 0.5 + 0.5, 1.0);
    vec3 color = waterAt(point, seaColor, wavesAt(point.xz, steps), 0.0, 0.0).rgb;
    pixel = vec4(display(color).rgb, smoothstep(0.0, HORIZON_BLUR, -direction.y));
}
