/* A car from C, with no physics engine: five seconds at full throttle. */

#include <chicane/chicane.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ChicaneStatus status) {
    if (status == CHICANE_OK) return;
    fprintf(stderr, "%s\n", chicane_last_error());
    exit(2);
}

int main(int argc, char** argv) {
    ChicaneModel* model;
    ChicaneHost* host;
    ChicaneCar car;
    check(chicane_model_load(argc > 1 ? argv[1] : "sports", &model)); /* A built-in car, or a car file. */
    check(chicane_host_create(CHICANE_HOST_BUILTIN, &host));
    check(chicane_host_add_cars(host, model, NULL, 1, &car));

    ChicaneControls controls = CHICANE_CONTROLS_INIT;
    controls.throttle = 1;
    check(chicane_host_set_controls(host, &car, 1, &controls));
    for (int step = 0; step < 300; ++step) check(chicane_host_step(host, 1.0f / 60));

    ChicaneCarState state = {.size = sizeof state};
    check(chicane_host_get_states(host, &car, 1, &state));
    printf("after 5 s: %.0f km/h in gear %d\n", state.speed_kmh, state.gear);

    chicane_host_destroy(host);
    chicane_model_destroy(model);
    return state.speed_kmh > 20 ? 0 : 1;
}
