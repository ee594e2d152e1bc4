// Averages 4 by 4 pixels of occlusion, leaving out those at another depth.
uniform sampler2D noisy;
out float openness;

// The difference in depth, as a share of the depth, at which a pixel is another surface.
const float SAME_SURFACE = 0.015;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float depth = depthAt(texel);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        ivec2 other = onMap(texel + ivec2(i & 3, i >> 2) - 2);
        float weight = 1.0 - smoothstep(0.5, 1.0, abs(depthAt(other) - depth) / (depth * SAME_SURFACE));
        sum += vec2(texelFetch(noisy, other, 0).r, 1.0) * weight;
    }
    openness = sum.x / sum.y;
}
