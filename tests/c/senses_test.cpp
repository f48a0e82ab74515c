// Input, cameras, effects and sound through the C API, beside the same in C++.

#include <cmath>

#include "c/api.hpp"
#include "chicane/builtin_host.hpp"
#include "chicane/camera.hpp"
#include "chicane/car_voice.hpp"
#include "chicane/force_feedback.hpp"
#include "chicane/skid_marks.hpp"
#include "chicane/smoke.hpp"

namespace chicane::test {
namespace {

/// A handbrake turn from 25 m/s, made by a car on each side of the boundary.
class CApiSlide : public CApi {
protected:
    CApiSlide() {
        ChicanePlacement start = CHICANE_PLACEMENT_INIT;
        start.velocity.z = 25;
        controls.handbrake = 1;
        controls.steer = 0.5f;
        EXPECT_OK(chicane_host_teleport(host, car, &start));
        EXPECT_OK(chicane_host_set_controls(host, &car, 1, &controls));
        twin_host.set_controls(twin, {.handbrake = 1, .steer = 0.5f});
        EXPECT_OK(chicane_snapshot_create(snapshot.out()));
        EXPECT_OK(chicane_snapshot_take(snapshot, host, &car, 1));
    }

    CarSnapshot step() {
        run(1);
        EXPECT_OK(chicane_snapshot_take(snapshot, host, &car, 1));
        twin_host.step(dt);
        return twin_host.snapshot(twin);
    }

    OwnedSnapshot snapshot;
    BuiltinHost twin_host;
    CarId twin = twin_host.add(CarModel(), {.velocity = {0, 0, 25}});
};

TEST_F(CApiSlide, BlendsTwoSnapshots) {
    OwnedSnapshot before, between;
    EXPECT_OK(chicane_snapshot_create(before.out()));
    EXPECT_OK(chicane_snapshot_create(between.out()));
    EXPECT_REFUSED(chicane_snapshot_blend(between, before, snapshot, 0.5f, dt), CHICANE_ERROR_ARGUMENT,
                   "same cars");
    EXPECT_OK(chicane_snapshot_take(before, host, &car, 1));
    step();
    EXPECT_OK(chicane_snapshot_blend(between, before, snapshot, 0.25f, dt));

    ChicaneCarState drawn{sizeof drawn};
    std::array<ChicaneWheelState, 4> wheels{{{sizeof(ChicaneWheelState)}}};
    EXPECT_OK(chicane_snapshot_get_states(between, &drawn, 1));
    EXPECT_OK(chicane_snapshot_get_wheels(between, wheels.data(), 4));
    EXPECT_PERCENT(drawn.position.z, 25 * dt / 4, 1);
    EXPECT_NEAR(wheels[3].position.y, wheels[3].radius, 0.01);
}

TEST_F(CApiSlide, KeysRampAndShift) {
    Owned<ChicaneInput, chicane_input_destroy> input;
    ChicaneInputSettings feel{sizeof feel};
    EXPECT_OK(chicane_input_defaults(&feel));
    feel.key_rise = 6;
    EXPECT_OK(chicane_input_create(&feel, input.out()));
    ChicanePlayerInput player{.size = sizeof player, .left = 1, .switch_gearbox_mode = 1};
    EXPECT_OK(chicane_input_update(input, &player, snapshot, 0, dt, &controls));
    EXPECT_FLOAT_EQ(controls.steer, -6 * dt);
    EXPECT_EQ(controls.gearbox_mode, CHICANE_GEARBOX_MANUAL);

    player = {.size = sizeof player, .shift_up = 1};
    EXPECT_OK(chicane_input_update(input, &player, snapshot, 0, dt, &controls));
    EXPECT_OK(chicane_host_set_controls(host, &car, 1, &controls));
    EXPECT_EQ(state().gear, 2);
    EXPECT_EQ(state().gearbox_mode, CHICANE_GEARBOX_MANUAL);
    EXPECT_REFUSED(chicane_input_update(input, &player, snapshot, 1, dt, &controls), CHICANE_ERROR_ARGUMENT,
                   "index");
}

TEST_F(CApiSlide, TheForceFeedbackIsThatOfCpp) {
    Owned<ChicaneForceFeedback, chicane_force_feedback_destroy> feedback;
    EXPECT_OK(chicane_force_feedback_create(feedback.out()));
    ForceFeedback twin_feedback;
    float force = 0;
    for (const float angle : {110.0f, 111.0f, 112.0f}) {
        const float wanted = twin_feedback.update(twin_host.model(twin), step(), {angle, 200}, dt);
        EXPECT_OK(chicane_force_feedback_update(feedback, model, snapshot, 0, angle, 200, dt, &force));
        EXPECT_FLOAT_EQ(force, wanted);
        EXPECT_LT(force, 0);
    }
    EXPECT_REFUSED(chicane_force_feedback_update(feedback, nullptr, snapshot, 0, 0, 200, dt, &force),
                   CHICANE_ERROR_ARGUMENT, "model");
}

TEST_F(CApiSlide, EachCameraSeesWhatItSeesInCpp) {
    std::array<Owned<ChicaneCamera, chicane_camera_destroy>, 4> cameras;
    ChicaneChaseCameraSettings steep{sizeof steep};
    EXPECT_OK(chicane_chase_camera_defaults(&steep));
    steep.tilt_deg = 40;
    EXPECT_OK(chicane_chase_camera_create(&steep, cameras[0].out()));
    EXPECT_OK(chicane_bonnet_camera_create(nullptr, cameras[1].out()));
    EXPECT_OK(chicane_orbit_camera_create(nullptr, cameras[2].out()));
    EXPECT_OK(chicane_trackside_camera_create(nullptr, cameras[3].out()));
    ChaseCamera chase({.tilt_deg = 40});
    BonnetCamera bonnet;
    OrbitCamera orbit;
    TracksideCamera trackside;

    float free_share = 0.6f;
    const auto cast = [](void* share, const ChicanePoint*, const ChicanePoint*, float) {
        return *static_cast<float*>(share);
    };
    EXPECT_OK(chicane_camera_set_cast(cameras[0], cast, &free_share));
    EXPECT_OK(chicane_camera_zoom(cameras[0], -3));
    EXPECT_OK(chicane_camera_turn(cameras[2], 1, 0.2f));
    chase.zoom(-3);
    orbit.turn(1, 0.2f);

    for (int i = 0; i < 30; ++i) {
        const CarSnapshot now = step();
        const std::array wanted{chase.update(now, dt, [&](auto&, auto&, float) { return free_share; }),
                                bonnet.update(now), orbit.update(now, dt), trackside.update(now, dt)};
        for (std::size_t kind = 0; kind < cameras.size(); ++kind) {
            ChicaneView view{sizeof view};
            EXPECT_OK(chicane_camera_update(cameras[kind], snapshot, 0, dt, &view));
            ASSERT_EQ(view.position.y, wanted[kind].pose.position.y) << kind;
            ASSERT_EQ(view.rotation.y, wanted[kind].pose.rotation.y) << kind;
            ASSERT_EQ(view.field_of_view, wanted[kind].field_of_view) << kind;
            ASSERT_EQ(view.cut != 0, wanted[kind].cut) << kind;
        }
    }
    steep.field_of_view_deg = NAN;
    EXPECT_REFUSED(chicane_chase_camera_create(&steep, cameras[0].out()), CHICANE_ERROR_SETTING,
                   "field_of_view_deg");
}

TEST_F(CApiSlide, UploadingTheChangesGivesTheWholeTrail) {
    Owned<ChicaneSurfaces, chicane_surfaces_destroy> surfaces;
    ChicaneSurfaceEffects asphalt{sizeof asphalt};
    EXPECT_OK(chicane_surfaces_create(surfaces.out()));
    EXPECT_OK(chicane_surfaces_get(surfaces, 0, &asphalt));
    asphalt.mark_color = {1, 0, 0};
    EXPECT_OK(chicane_surfaces_set(surfaces, 0, &asphalt));

    Owned<ChicaneMarks, chicane_marks_destroy> marks;
    ChicaneMarkSettings few{sizeof few};
    EXPECT_OK(chicane_marks_defaults(&few));
    few.capacity = 64;  // So that the buffer wraps round.
    EXPECT_OK(chicane_marks_create(&few, surfaces, marks.out()));
    SkidMarks wanted({.capacity = 64});

    std::vector<ChicaneMarkVertex> uploaded(256);
    for (int i = 0; i < 60; ++i) {
        wanted.update(step(), dt);
        EXPECT_OK(chicane_marks_update(marks, snapshot, dt));
        ChicaneRange range{};
        int32_t count = 0;
        EXPECT_OK(chicane_marks_take_changes(marks, &range, 1, &count));
        EXPECT_OK(chicane_marks_get_vertices(marks, range.first, range.count, &uploaded[range.first]));
    }
    int visible = 0;
    for (std::size_t i = 0; i < uploaded.size(); ++i) {
        EXPECT_EQ(uploaded[i].position.z, wanted.vertices()[i].position.z);
        EXPECT_EQ(uploaded[i].expiry, wanted.vertices()[i].expiry);
        visible += uploaded[i].opacity > 0 && uploaded[i].color.x == 1;
    }
    EXPECT_GT(visible, 200);
    EXPECT_REFUSED(chicane_marks_get_vertices(marks, 1, 256, uploaded.data()), CHICANE_ERROR_ARGUMENT, "256");
}

TEST_F(CApiSlide, Smokes) {
    Owned<ChicaneSmoke, chicane_smoke_destroy> smoke;
    EXPECT_OK(chicane_smoke_create(nullptr, nullptr, smoke.out()));
    Smoke wanted;
    for (int i = 0; i < 30; ++i) {
        wanted.update(step(), dt);
        EXPECT_OK(chicane_smoke_update(smoke, snapshot, dt));
    }
    std::vector<ChicaneParticle> particles(2048, {sizeof(ChicaneParticle)});
    int32_t count = 0;
    EXPECT_OK(chicane_smoke_get_particles(smoke, particles.data(), 2048, &count));
    ASSERT_EQ(count, std::ssize(wanted.particles()));
    ASSERT_GT(count, 5);
    EXPECT_EQ(particles[count - 1].position.z, wanted.particles().back().position.z);
    EXPECT_EQ(particles[count - 1].radius, wanted.particles().back().radius);

    EXPECT_OK(chicane_smoke_clear(smoke));
    EXPECT_OK(chicane_smoke_get_particles(smoke, nullptr, 0, &count));
    EXPECT_EQ(count, 0);
}

TEST_F(CApiSlide, SoundsAsInCppAndFadesWithDistance) {
    Owned<ChicaneSound, chicane_sound_destroy> sound;
    Owned<ChicaneVoice, chicane_voice_destroy> voice;
    EXPECT_OK(chicane_sound_create(model, nullptr, nullptr, 0, sound.out()));
    EXPECT_REFUSED(chicane_voice_create(sound, 7, 100, voice.out()), CHICANE_ERROR_SETTING, "rate");
    EXPECT_OK(chicane_voice_create(sound, 7, 48000, voice.out()));

    // 20 m ahead, with the car coming at 25 m/s.
    const ChicaneView listener{.size = sizeof listener, .position = {0, 0.5, 20}, .rotation = {0, 0, 0, 1}};
    ChicaneVoicePlacement placed{sizeof placed};
    EXPECT_OK(chicane_sound_place(sound, snapshot, 0, &listener, &placed));
    EXPECT_PERCENT(placed.gain, 5.0 / 20, 2);
    EXPECT_PERCENT(placed.pitch, 343.0 / (343 - 25), 0.5);

    CarVoice wanted(CarSound{CarModel()}, 7);
    std::array<float, 800> got{}, expected{};
    for (int i = 0; i < 10; ++i) {
        wanted.update(step(), dt);
        wanted.render(expected);
        EXPECT_OK(chicane_voice_update(voice, snapshot, 0, dt));
        EXPECT_OK(chicane_voice_render(voice, got.data(), 800));
    }
    EXPECT_EQ(got, expected);
    EXPECT_GT(*std::max_element(got.begin(), got.end()), 0.01);
}

TEST_F(CApiSlide, GivesLoopsAndTheirLevels) {
    Owned<ChicaneClipMixer, chicane_clip_mixer_destroy> mixer;
    std::array<ChicaneClipLevel, CHICANE_LOOP_COUNT> levels{};
    EXPECT_OK(chicane_clip_mixer_create(model, nullptr, mixer.out()));
    for (int i = 0; i < 20; ++i) {
        step();
        EXPECT_OK(chicane_clip_mixer_update(mixer, snapshot, 0, dt, levels.data(), CHICANE_LOOP_COUNT));
    }
    EXPECT_GT(levels[CHICANE_LOOP_SKID].volume, 0.1);
    EXPECT_EQ(levels[CHICANE_LOOP_HIGH_ACCEL].volume, 0) << "the throttle is closed";

    ChicaneClip clip{sizeof clip};
    Owned<ChicaneSound, chicane_sound_destroy> sound;
    EXPECT_OK(chicane_clip_mixer_synthesise(mixer, CHICANE_LOOP_SKID, 32000, &clip));
    EXPECT_PERCENT(clip.sample_count, 2.0 * 32000, 25);
    EXPECT_OK(chicane_sound_create(model, nullptr, &clip, 1, sound.out()));
    clip.loop = 5;
    EXPECT_REFUSED(chicane_sound_create(model, nullptr, &clip, 1, sound.out()), CHICANE_ERROR_ARGUMENT,
                   "loop");
}

}  // namespace
}  // namespace chicane::test
