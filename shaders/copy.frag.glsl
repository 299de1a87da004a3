uniform sampler2D source;

out vec4 pixel;

void main() { pixel = texelFetch(source, ivec2(gl_FragCoord.xy), 0); }
