uniform vec4 strip[10];

void main() { gl_Position = strip[gl_VertexID]; }
