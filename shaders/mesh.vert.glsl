#include "instance.glsl"

void main() { placeVertex(localPosition, localNormal); }
