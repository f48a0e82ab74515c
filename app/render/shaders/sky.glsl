// Fills whatever nothing else has covered.

VARYING vec3 sight;

#ifdef VERTEX
void main() {
    vec2 corner = screen_corner();
    sight = camera_forward.xyz + camera_right.xyz * (camera_right.w * corner.x) + camera_up.xyz * (camera_up.w * corner.y);
    gl_Position = vec4(corner, 1.0, 1.0);
}
#else
out vec4 pixel;

void main() {
    vec3 direction = normalize(sight);
    float toward_sun = max(dot(direction, SUN), 0.0);
    vec3 light = clear_sky(direction);
    light += sun_light * (0.35 * pow(toward_sun, 40.0) + 1.2 * pow(toward_sun, 900.0) + 20.0 * smoothstep(0.99978, 0.99988, toward_sun));

    // A cloud is bright where it thins toward the sun, and grey where there is more of it in the way.
    vec2 at = cloud_place(direction);
    float detail = 0.16 * (texture(noise, at * 3.0).a - 0.5);
    float cloud = texture(noise, at).g, in_the_way = texture(noise, at * 0.97 + SUN.xz * 0.006).g;
    float bright = clamp(0.95 + 3.5 * (cloud - in_the_way) - 1.8 * (cloud - 0.55), 0.0, 1.0);
    vec3 cloud_colour = mix(vec3(0.50, 0.56, 0.70), vec3(1.45, 1.34, 1.2), bright * bright);
    light = mix(light, cloud_colour, 0.92 * smoothstep(0.56, 0.72, cloud + detail) * smoothstep(0.02, 0.22, direction.y));
    pixel = vec4(to_screen(light), 1.0);
}
#endif
