#ifdef CUT
in vec2 place;
#endif

void main() {
#ifdef CUT
    if (alphaAt(place) < cutoff) discard;
#endif
#ifdef TIMED
    keepIfBuilt();
#endif
}
