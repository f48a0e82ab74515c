/* All that a game does round a car, from C: keys, camera, skid marks, smoke and sound, through a handbrake
 * turn. */

#include <chicane/chicane.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ChicaneStatus status) {
    if (status == CHICANE_OK) return;
    fprintf(stderr, "%s\n", chicane_last_error());
    exit(2);
}

static void load_the_boot(ChicaneHost* host, ChicaneCar car) {
    ChicaneSettings* settings;
    ChicaneModel* loaded;
    check(chicane_settings_load("hatchback", &settings));
    check(chicane_settings_set_number(settings, "body.mass", 1500));
    check(chicane_settings_set_numbers(settings, "body.center_of_mass", (double[]){0, 0.55, -0.1}, 3));
    check(chicane_settings_set_text(settings, "assists.preset", "simulation"));
    check(chicane_model_create(settings, &loaded));
    check(chicane_host_retune(host, car, loaded));
    chicane_settings_destroy(settings);
    chicane_model_destroy(loaded);
}

int main(void) {
    ChicaneModel* model;
    ChicaneHost* host;
    ChicaneCar car;
    check(chicane_model_load("hatchback", &model));
    check(chicane_host_create(CHICANE_HOST_BUILTIN, &host));
    check(chicane_host_add_cars(host, model, NULL, 1, &car));
    load_the_boot(host, car);

    ChicaneSnapshot* now;
    ChicaneInput* input;
    ChicaneCamera* camera;
    ChicaneMarks* marks;
    ChicaneSmoke* smoke;
    ChicaneSound* sound;
    ChicaneVoice* voice;
    check(chicane_snapshot_create(&now));
    check(chicane_snapshot_take(now, host, &car, 1));
    check(chicane_input_create(NULL, &input));
    check(chicane_chase_camera_create(NULL, &camera));
    check(chicane_marks_create(NULL, NULL, &marks));
    check(chicane_smoke_create(NULL, NULL, &smoke));
    check(chicane_sound_create(model, NULL, NULL, 0, &sound));
    check(chicane_voice_create(sound, 1, 48000, &voice));

    const float dt = 1.0f / 60;
    ChicaneControls controls = CHICANE_CONTROLS_INIT;
    ChicaneView view = {.size = sizeof view};
    float samples[800];
    for (int step = 0; step < 360; ++step) {
        const int turning = step >= 300;
        const ChicanePlayerInput keys = {
            .size = sizeof keys, .forward = !turning, .left = turning, .handbrake = turning};
        check(chicane_input_update(input, &keys, now, 0, dt, &controls));
        check(chicane_host_set_controls(host, &car, 1, &controls));
        check(chicane_host_step(host, dt));

        check(chicane_snapshot_take(now, host, &car, 1));
        check(chicane_camera_update(camera, now, 0, dt, &view));
        check(chicane_marks_update(marks, now, dt));
        check(chicane_smoke_update(smoke, now, dt));
        check(chicane_voice_update(voice, now, 0, dt));
        check(chicane_voice_render(voice, samples, 800)); /* Or from your audio thread. */
    }

    int32_t particles;
    check(chicane_smoke_get_particles(smoke, NULL, 0, &particles));
    printf("the camera has come %.0f m, and sees %d puffs of smoke\n", view.position.z, particles);

    chicane_voice_destroy(voice);
    chicane_sound_destroy(sound);
    chicane_smoke_destroy(smoke);
    chicane_marks_destroy(marks);
    chicane_camera_destroy(camera);
    chicane_input_destroy(input);
    chicane_snapshot_destroy(now);
    chicane_host_destroy(host);
    chicane_model_destroy(model);
    return view.position.z > 20 && particles > 0 ? 0 : 1;
}
