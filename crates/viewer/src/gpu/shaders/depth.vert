void main() {
    gl_Position = viewProjection * vec4(placed(), 1.0);
}
