void main() {
#ifdef TIMED
    passOnBuild();
#endif
    gl_Position = viewProjection * vec4(placed(), 1.0);
}
