// A part shows from its order up to its until. One that dithers fades in, and out, just before each.
uniform float progress;
uniform int dithers;
uniform int showsOrder;
in vec2 build;

const float FADE = 0.012;
// Interpolation may leave an order a hair above its vertices'.
const float SLACK = 1e-5;

void keepIfBuilt() {
    float fade = dithers == 1 ? clamp(build.x, SLACK, FADE) : SLACK;
    float shown = min(1.0 + (progress + SLACK - build.x) / fade, (build.y - progress) / fade);
    float threshold = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    if (shown < 0.01 + 0.99 * threshold) discard;
}

// From blue, first, through green and yellow to red, last.
vec3 orderColor() {
    vec3 color = clamp(1.6 - abs(4.0 * build.x - vec3(3.2, 2.0, 0.7)), 0.03, 1.0);
    return 0.7 * color * color;
}
