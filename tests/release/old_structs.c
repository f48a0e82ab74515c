/* Built against the release's header. Today's library must keep inside that header's structs, step through
 * arrays of them by their own size, and give what they lack its default. */

#include <chicane/chicane.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define CALL(call) REQUIRE((call) == CHICANE_OK)

/* An array with its sizes set, followed by bytes that are no valid value of any later member. */
#define FENCED(type, name, count) type* name = fenced(sizeof(type), count)

enum { fence_size = 128, fence_byte = 0xff, car_count = 2, wheel_count = 8 };

static const float dt = 1.0f / 60;
static unsigned char arena[1 << 15] __attribute__((aligned(8)));
static size_t fences[64], fence_count, used;

static void require(int holds, const char* what, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\n%s\n", line, what, chicane_last_error());
    exit(1);
}

static void* fenced(uint32_t size, size_t count) {
    unsigned char* start = arena + used;
    for (size_t i = 0; i < count; ++i) memcpy(start + i * size, &size, sizeof size);
    fences[fence_count++] = used + count * size;
    memset(start + count * size, fence_byte, fence_size);
    used += (count * size + fence_size + 7) / 8 * 8;
    return start;
}

static int near(double value, double wanted, double tolerance) {
    return value > wanted - tolerance && value < wanted + tolerance;
}

/* Two cars, 10 m apart, that roll at 10 and 20 m/s. */
static ChicaneHost* two_cars(int32_t kind, const ChicaneModel* model, ChicaneCar* cars) {
    FENCED(ChicanePlacement, placements, car_count);
    for (int i = 0; i < car_count; ++i) {
        placements[i] = (ChicanePlacement)CHICANE_PLACEMENT_INIT;
        placements[i].gear = 0;
        placements[i].position.x = 10 * i;
        placements[i].velocity.z = 10.0f * (float)(i + 1);
    }
    ChicaneHost* host;
    CALL(chicane_host_create(kind, &host));
    CALL(chicane_host_add_cars(host, model, placements, car_count, cars));
    return host;
}

static void drive_on_patches(ChicaneHost* host, const ChicaneCar* cars) {
    FENCED(ChicaneGround, ground, 1);
    FENCED(ChicanePatch, patches, 2);
    FENCED(ChicaneControls, controls, car_count);
    FENCED(ChicaneWheelInput, inputs, wheel_count);
    *ground = (ChicaneGround)CHICANE_GROUND_INIT;
    patches[0] = (ChicanePatch){sizeof *patches, 1, 0, 16, -5, -100, 5, 100};
    patches[1] = (ChicanePatch){sizeof *patches, 1, 0, 17, 5, -100, 15, 100};
    controls[1].brake = 0.25f;
    for (int i = 0; i < wheel_count; ++i) inputs[i] = (ChicaneWheelInput)CHICANE_WHEEL_INPUT_INIT;
    CALL(chicane_host_set_ground(host, ground, NULL, patches, 2));
    CALL(chicane_host_set_controls(host, cars, car_count, controls));
    CALL(chicane_host_set_wheel_inputs(host, cars, car_count, inputs, wheel_count));
    for (int step = 0; step < 6; ++step) CALL(chicane_host_step(host, dt));

    FENCED(ChicaneCarState, states, car_count);
    FENCED(ChicaneWheelState, wheels, wheel_count);
    CALL(chicane_host_get_states(host, cars, car_count, states));
    CALL(chicane_host_get_wheels(host, cars, car_count, wheels, wheel_count));
    REQUIRE(near(states[0].speed, 10, 0.1) && near(states[1].speed, 20, 0.5) && states[1].brake == 0.25f);
    for (int i = 0; i < wheel_count; ++i) REQUIRE(wheels[i].surface_id == (i < 4 ? 16u : 17u));
}

static void stand_in_a_custom_host(const ChicaneModel* model) {
    FENCED(ChicaneChassis, chassis, 1);
    FENCED(ChicaneBody, bodies, car_count);
    FENCED(ChicaneProbe, probes, wheel_count);
    FENCED(ChicaneContact, contacts, wheel_count);
    FENCED(ChicanePush, pushes, car_count);
    ChicaneCar cars[car_count];
    ChicaneHost* host = two_cars(CHICANE_HOST_CUSTOM, model, cars);
    CALL(chicane_model_get_chassis(model, chassis));
    CALL(chicane_host_get_bodies(host, cars, car_count, bodies));
    CALL(chicane_host_set_bodies(host, cars, car_count, bodies));
    CALL(chicane_host_get_probes(host, cars, car_count, dt, probes, wheel_count));
    for (int i = 0; i < wheel_count; ++i) {
        REQUIRE(near(probes[i].hub.x, i < 4 ? 0 : 10, 1) && near(probes[i].down.y, -1, 1e-3));
        contacts[i] = (ChicaneContact)CHICANE_CONTACT_INIT;
        contacts[i].hit = 1;
        contacts[i].point = (ChicanePoint){probes[i].hub.x, 0, probes[i].hub.z};
    }
    CALL(chicane_host_set_contacts(host, cars, car_count, contacts, wheel_count));
    CALL(chicane_host_step(host, dt));
    CALL(chicane_host_get_pushes(host, cars, car_count, pushes));
    for (int i = 0; i < car_count; ++i) REQUIRE(near(pushes[i].impulse.y / (chassis->mass * dt), 9.81, 0.5));
    chicane_host_destroy(host);
}

static void film(const ChicaneSnapshot* now) {
    FENCED(ChicaneChaseCameraSettings, chase, 1);
    FENCED(ChicaneBonnetCameraSettings, bonnet, 1);
    FENCED(ChicaneOrbitCameraSettings, orbit, 1);
    FENCED(ChicaneTracksideCameraSettings, trackside, 1);
    FENCED(ChicaneView, view, 1);
    ChicaneCamera* cameras[4];
    CALL(chicane_chase_camera_defaults(chase));
    CALL(chicane_bonnet_camera_defaults(bonnet));
    CALL(chicane_orbit_camera_defaults(orbit));
    CALL(chicane_trackside_camera_defaults(trackside));
    CALL(chicane_chase_camera_create(chase, &cameras[0]));
    CALL(chicane_bonnet_camera_create(bonnet, &cameras[1]));
    CALL(chicane_orbit_camera_create(orbit, &cameras[2]));
    CALL(chicane_trackside_camera_create(trackside, &cameras[3]));
    for (int i = 0; i < 4; ++i) {
        CALL(chicane_camera_update(cameras[i], now, 1, dt, view));
        const ChicaneQuat turn = view->rotation;
        const float height_of_its_left = 2 * (turn.x * turn.y + turn.w * turn.z);
        REQUIRE(view->position.y > 0.5 && near(height_of_its_left, 0, 0.01));
        chicane_camera_destroy(cameras[i]);
    }
}

static void show_effects(const ChicaneSnapshot* now) {
    FENCED(ChicaneSurfaceEffects, effects, 1);
    FENCED(ChicaneMarkSettings, mark_settings, 1);
    FENCED(ChicaneSmokeSettings, smoke_settings, 1);
    ChicaneSurfaces* surfaces;
    ChicaneMarks* marks;
    ChicaneSmoke* smoke;
    CALL(chicane_surfaces_create(&surfaces));
    CALL(chicane_surfaces_get(surfaces, 2, effects));
    CALL(chicane_surfaces_set(surfaces, 17, effects));
    CALL(chicane_marks_defaults(mark_settings));
    CALL(chicane_smoke_defaults(smoke_settings));
    smoke_settings->capacity = 32;
    CALL(chicane_marks_create(mark_settings, surfaces, &marks));
    CALL(chicane_smoke_create(smoke_settings, surfaces, &smoke));
    for (int step = 0; step < 30; ++step) {
        CALL(chicane_marks_update(marks, now, dt));
        CALL(chicane_smoke_update(smoke, now, dt));
    }
    FENCED(ChicaneParticle, particles, 32);
    int32_t count;
    CALL(chicane_smoke_get_particles(smoke, particles, 32, &count));
    REQUIRE(count > 1 && near(particles[count - 1].position.x, 10, 3)); /* The second car is on gravel. */
    chicane_smoke_destroy(smoke);
    chicane_marks_destroy(marks);
    chicane_surfaces_destroy(surfaces);
}

static void steer_by_stick(const ChicaneSnapshot* now) {
    FENCED(ChicaneInputSettings, settings, 1);
    FENCED(ChicanePlayerInput, player, 1);
    FENCED(ChicaneControls, controls, 1);
    ChicaneInput* input;
    CALL(chicane_input_defaults(settings));
    CALL(chicane_input_create(settings, &input));
    player->stick = -1;
    CALL(chicane_input_update(input, player, now, 1, dt, controls));
    REQUIRE(controls->steer == -1);
    chicane_input_destroy(input);
}

static void stand_in_unity(const ChicaneModel* model) {
    FENCED(ChicaneUnityBody, body, 1);
    FENCED(ChicaneUnityWheel, wheel, 1);
    FENCED(ChicaneUnityRaycastHit, hits, 4);
    FENCED(ChicaneUnityWheelState, state, 1);
    FENCED(ChicaneUnityReadouts, readouts, 1);
    ChicaneUnityVehicle* vehicle;
    ChicaneUnityRay rays[4];
    ChicaneVec3 linear, angular, on_ground[4];
    CALL(chicane_unity_create(model, NULL, &vehicle));
    CALL(chicane_unity_get_body(vehicle, body));
    CALL(chicane_unity_set_body(vehicle, body));
    CALL(chicane_unity_get_wheel(vehicle, 3, wheel));
    CALL(chicane_unity_set_wheel(vehicle, 3, wheel));
    CALL(chicane_unity_begin_step(vehicle, dt, rays, 4));
    for (int i = 0; i < 4; ++i) {
        hits[i] = (ChicaneUnityRaycastHit)CHICANE_UNITY_RAYCAST_HIT_INIT;
        hits[i].hit = 1;
        hits[i].point = (ChicaneVec3){rays[i].origin.x, 0, rays[i].origin.z};
    }
    CALL(chicane_unity_end_step(vehicle, hits, 4, &linear, &angular, on_ground));
    CALL(chicane_unity_get_wheel_state(vehicle, 3, state));
    CALL(chicane_unity_get_readouts(vehicle, readouts));
    REQUIRE(near(linear.y / (body->mass * dt), 9.81, 0.5) && state->grounded && readouts->wheel_count == 4);
    chicane_unity_destroy(vehicle);
}

int main(void) {
    ChicaneModel* model;
    ChicaneSnapshot* now;
    ChicaneCar cars[car_count];
    CALL(chicane_model_load("hatchback", &model));
    ChicaneHost* host = two_cars(CHICANE_HOST_BUILTIN, model, cars);
    drive_on_patches(host, cars);
    CALL(chicane_snapshot_create(&now));
    CALL(chicane_snapshot_take(now, host, cars, car_count));
    film(now);
    show_effects(now);
    steer_by_stick(now);
    stand_in_a_custom_host(model);
    stand_in_unity(model);
    chicane_snapshot_destroy(now);
    chicane_host_destroy(host);
    chicane_model_destroy(model);

    for (size_t fence = 0; fence < fence_count; ++fence) {
        for (size_t i = 0; i < fence_size; ++i) REQUIRE(arena[fences[fence] + i] == fence_byte);
    }
    return 0;
}
