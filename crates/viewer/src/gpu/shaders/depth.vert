#ifdef CUT
layout(location = 5) in vec2 uv;
out vec2 place;
#endif

void main() {
#ifdef CUT
    place = uv;
#endif
#ifdef TIMED
    passOnBuild();
#endif
    gl_Position = viewProjection * vec4(placed(), 1.0);
}
