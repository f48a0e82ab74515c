// Copies the picture to the screen, a little darker toward its corners.

VARYING vec2 corner;

#ifdef VERTEX
void main() {
    corner = screen_corner();
    gl_Position = vec4(corner, 0.0, 1.0);
}
#else
uniform sampler2D picture;

out vec4 pixel;

void main() {
    float outward = 0.5 * dot(corner, corner);
    pixel = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb * (1.0 - 0.2 * outward * outward), 1.0);
}
#endif
