// A quad round a stroke, sized in CSS pixels.
uniform mat4 viewProjection;
uniform float nearPlane;
uniform vec2 cssSize;
uniform float radius;
in vec2 corner;
in vec3 start;
in vec3 end;
// Pixels along the stroke from its start, and across it.
out vec2 local;
flat out float strokeLength;

// Brought this share of its depth towards the eye, a stroke wins against the surface it lies on.
const float DEPTH_LEAD = 0.01;

vec4 inFront(vec4 point, vec4 other) {
    return point.w < nearPlane ? mix(point, other, (nearPlane - point.w) / (other.w - point.w)) : point;
}

void main() {
    vec4 a = viewProjection * vec4(start, 1.0), b = viewProjection * vec4(end, 1.0);
    if (max(a.w, b.w) <= nearPlane) {
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
        return;
    }
    vec4 from = inFront(a, b), to = inFront(b, a);
    vec2 span = (to.xy / to.w - from.xy / from.w) * cssSize / 2.0;
    strokeLength = length(span);
    vec2 along = strokeLength > 1e-3 ? span / strokeLength : vec2(1.0, 0.0);

    vec2 margin = corner * (radius + 1.5);
    vec4 point = corner.x < 0.0 ? from : to;
    local = margin + vec2(corner.x < 0.0 ? 0.0 : strokeLength, 0.0);
    vec2 shift = (along * margin.x + vec2(-along.y, along.x) * margin.y) * 2.0 / cssSize;
    float depth = point.z / point.w;
    gl_Position = vec4(point.xy / point.w + shift, max(depth - (1.0 - depth) * DEPTH_LEAD, -1.0), 1.0);
}
