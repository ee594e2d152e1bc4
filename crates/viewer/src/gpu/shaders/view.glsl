// The camera, and the endless level ground that the scene stands on.
uniform vec3 eye;
uniform mat3 rays;
uniform vec2 depthRange;
uniform float focusDistance;
uniform vec2 canvasSize;
uniform float groundLevel;
uniform vec3 sceneCenter;
uniform float sceneRadius;

const float GOLDEN_ANGLE = 2.39996323;
const mat2 GOLDEN_TURN = mat2(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE));

// The depth at which a ray meets the ground; very far for a ray that rises.
float groundDepth(vec3 ray) {
    return (eye.y - groundLevel) / max(-ray.y, 1e-5);
}
