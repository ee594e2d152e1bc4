void main() {
#ifdef TIMED
    keepIfBuilt();
#endif
}
