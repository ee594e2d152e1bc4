// The camera, and the endless level ground that the scene stands on unless it has land.
uniform vec3 eye;
uniform mat3 rays;
uniform vec2 depthRange;
uniform float focusDistance;
uniform vec2 canvasSize;
uniform float groundLevel;
uniform vec3 sceneCenter;
uniform vec3 sceneHalfSize;
uniform float sceneRadius;
uniform int isUneven;
// Metres from the scene at which its land has faded out; 0 if it has none.
uniform float landReach;

const float GOLDEN_ANGLE = 2.39996323;
const mat2 GOLDEN_TURN = mat2(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE));

// The depth at which a ray meets the ground; very far for a ray that rises.
float groundDepth(vec3 ray) {
    if (landReach > 0.0) return 2.0 * depthRange.y;
    return (eye.y - groundLevel) / max(-ray.y, 1e-5);
}
