uniform vec4 color;
uniform float radius;
uniform int dotted;
in vec2 local;
flat in float strokeLength;
out vec4 pixel;

// From one dot to the next, in radii.
const float DOT_SPACING = 5.0;

void main() {
    float nearest = clamp(local.x, 0.0, strokeLength);
    if (dotted == 1) {
        float spacing = max(strokeLength, 1e-3) / max(round(strokeLength / (DOT_SPACING * radius)), 1.0);
        nearest = round(nearest / spacing) * spacing;
    }
    float distance = length(local - vec2(nearest, 0.0));
    float coverage = clamp((radius - distance) / length(dFdx(local)) + 0.5, 0.0, 1.0);
    pixel = vec4(color.rgb, color.a * coverage);
}
