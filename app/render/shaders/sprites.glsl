// Smoke, grit and the glow of lamps. The layout is that of Sprite.

VARYING vec2 disc;          // Its rim is at 1.
VARYING vec2 pattern;       // In the noise texture.
VARYING float lit;          // 0 on the side away from the sun.
flat VARYING vec2 to_light; // A step toward the sun in the noise texture.
flat VARYING vec3 bright;
flat VARYING vec3 dim;
flat VARYING vec4 sprite;   // depth, radius, opacity, shape

#ifdef VERTEX
layout(location = 0) in vec4 centre_radius;
layout(location = 1) in vec4 colour_opacity;
layout(location = 2) in vec4 rotation_seed_age_shape;
layout(location = 3) in float sunshine;

void main() {
    vec3 centre = centre_radius.xyz;
    float radius = centre_radius.w, turn = rotation_seed_age_shape.x, seed = rotation_seed_age_shape.y;
    float age = rotation_seed_age_shape.z, shape = rotation_seed_age_shape.w;

    // A hexagon wastes fewer pixels round a disc than a square does.
    float angle = float(gl_VertexID) * 1.0472;
    disc = 1.155 * vec2(cos(angle), sin(angle));
    pattern = disc * (0.075 + 0.04 * age) + seed * vec2(17.0, 5.3);
    vec3 across = camera_right.xyz * cos(turn) + camera_up.xyz * sin(turn);
    vec3 up = camera_up.xyz * cos(turn) - camera_right.xyz * sin(turn);
    vec3 outward = across * disc.x + up * disc.y, light = normalize(SUN + vec3(0.0, 0.6, 0.0));
    lit = 0.55 + 0.6 * dot(outward, light);
    to_light = 0.016 * vec2(dot(across, light), dot(up, light));

    vec3 albedo = from_srgb(colour_opacity.rgb);
    bright = shape == 2.0 ? colour_opacity.rgb : to_screen(hazed(albedo * ((0.16 + 0.62 * sunshine) * sun_light + sky_light), centre));
    dim = to_screen(hazed(albedo * ((0.035 + 0.12 * sunshine) * sun_light + 0.6 * sky_light), centre));
    sprite = vec4(dot(centre, camera_forward.xyz), radius, colour_opacity.a, shape);
    gl_Position = clip_from_world * vec4(centre + outward * radius, 1.0);
}
#else
uniform sampler2D picture_depth;

out vec4 pixel;

void main() {
    float stored = texelFetch(picture_depth, ivec2(gl_FragCoord.xy), 0).r;
    float behind = near_clip * far_clip / (far_clip - stored * (far_clip - near_clip)) - sprite.x;
    float body = max(1.0 - dot(disc, disc), 0.0), billow = textureLod(noise, pattern, 1.0).g;
    float facing = billow - textureLod(noise, pattern + to_light, 1.0).g;

    // The share of a ball's depth that lies before the scene, so that no line shows where the two meet.
    float clear = clamp(0.4 + behind / (1.6 * sprite.y), 0.0, 1.0);
    clear *= clear * (3.0 - 2.0 * clear);

    float puff = smoothstep(0.0, 0.7, body + 1.5 * (billow - 0.72)) * smoothstep(0.0, 0.4, body);
    float grit = smoothstep(0.0, 0.2, body - 0.8 * billow);
    vec3 colour = mix(dim, bright, clamp(lit + 2.4 * facing, 0.0, 1.0));
    // A glow adds light and hides nothing.
    pixel = sprite.w == 2.0 ? vec4(bright * body * body * body, 0.0) : vec4(colour, 1.0) * (sprite.w == 0.0 ? puff : grit);
    pixel *= sprite.z * clear;
}
#endif
