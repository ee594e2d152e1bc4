// Turns surface.frag into the shader of the water's mirror, which leaves out all that is under water.
#define MIRRORED
uniform float mirrorFloor;

// The mirror has no ambient occlusion, so all of it is shaded about as much as a facade is.
const float MIRRORED_OPENNESS = 0.8;
