// The order and the until of a part, from its instance or from its vertices.
layout(location = 8) in vec2 vertexBuild;
layout(location = 9) in vec2 instanceBuild;
out vec2 build;

void passOnBuild() {
    build = vec2(max(vertexBuild.x, instanceBuild.x), min(vertexBuild.y, instanceBuild.y));
}
