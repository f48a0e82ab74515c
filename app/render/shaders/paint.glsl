// Shades what is painted on the road, letting its grain through.

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    vec2 at = place.xz + tiled_eye.xz, footprint = fwidth(at);
    // Paint that is far thinner than a pixel would flicker, so it fades first.
    float opacity = (0.74 + 0.26 * texture(noise, at / 2.0).r) * (1.0 - 0.85 * smoothstep(0.3, 4.0, footprint.x + footprint.y));
    float sun;
    vec3 light = albedo.rgb * 0.85 * light_on_ground(place, normalize(smooth_normal), sun);
    pixel = vec4(to_screen(hazed(light, place)), 1.0) * opacity;
}
#endif
