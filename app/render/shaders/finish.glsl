// Copies the picture to the screen, a little darker toward its corners.

VARYING vec2 corner;

#ifdef VERTEX
void main() {
    corner = screen_corner();
    gl_Position = vec4(corner, 0.0, 1.0);
}
#else
uniform sampler2D picture;
uniform bool smooth_edges;

out vec4 pixel;

// Blurs along an edge, and never across it.
vec3 along_edge(vec3 colour) {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0)), at = gl_FragCoord.xy * texel;
    vec3 weights = vec3(0.3, 0.6, 0.1);
    vec2 rising = 0.5 * texel, falling = vec2(rising.x, -rising.y);
    float a = dot(textureLod(picture, at + rising, 0.0).rgb - textureLod(picture, at - rising, 0.0).rgb, weights);
    float b = dot(textureLod(picture, at + falling, 0.0).rgb - textureLod(picture, at - falling, 0.0).rgb, weights);
    vec2 edge = vec2(b - a, a + b);
    vec2 reach = 1.0 * texel * edge / (length(edge) + 1e-4);
    vec3 blurred = 0.5 * (textureLod(picture, at + reach, 0.0).rgb + textureLod(picture, at - reach, 0.0).rgb);
    return mix(colour, blurred, 0.72 * smoothstep(0.04, 0.15, length(edge)));
}

void main() {
    vec3 colour = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
    if (smooth_edges) colour = along_edge(colour);
    float outward = 0.5 * dot(corner, corner);
    pixel = vec4(colour * (1.0 - 0.2 * outward * outward), 1.0);
}
#endif
