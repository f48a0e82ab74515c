#include "audio/mixer.hpp"

#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <utility>
#include <vector>

#include "audio/device.hpp"
#include "audio/sound_files.hpp"

namespace chicane::app {

namespace {

struct Car {
    CarSound sound;
    std::unique_ptr<PlayingVoice> source;  ///< Only while it is within earshot.
};

CarSound sound_of(const CarModel& model) {
    return CarSound(model, read_clips(model.settings().sound));
}

}  // namespace

struct Mixer::State {
    explicit State(MixerOutput output) : device(output) {}

    void release(Car& car) {
        if (!car.source) return;
        car.source->voice().set_volume(0);
        fading.push_back(std::move(car.source));
    }

    void follow(Car& car, const CarSnapshot& snapshot, const Listener& listener, float dt) {
        const VoicePlacement placement = place_voice(snapshot, listener, car.sound.settings());
        if (!placement.in_range) return release(car);
        if (!car.source) car.source = std::make_unique<PlayingVoice>(car.sound, voices_started++, placement);
        car.source->place(placement);
        car.source->voice().update(snapshot, dt);
    }

    Device device;
    std::vector<Car> cars;
    std::vector<std::unique_ptr<PlayingVoice>> fading;
    std::optional<Beep> beep;
    std::uint32_t voices_started = 0;
    bool paused = false;
};

Mixer::Mixer(MixerOutput output) : state_(std::make_unique<State>(output)) {
    if (state_->device.is_open()) return;
    if (output == MixerOutput::memory) throw std::runtime_error("OpenAL cannot open its loopback device");
    static bool said = false;
    if (!std::exchange(said, true)) std::cerr << "chicane: no sound card was found; playing without sound\n";
}

Mixer::~Mixer() = default;

void Mixer::add(const CarModel& model) {
    state_->cars.push_back({sound_of(model)});
}

void Mixer::replace(std::size_t index, const CarModel& model) {
    Car& car = state_->cars.at(index);
    car.sound = sound_of(model);
    state_->release(car);
}

void Mixer::remove(std::size_t index) {
    state_->release(state_->cars.at(index));
    state_->cars.erase(state_->cars.begin() + static_cast<std::ptrdiff_t>(index));
}

void Mixer::update(std::span<const CarSnapshot> cars, const Listener& listener, float dt) {
    State& state = *state_;
    std::erase_if(state.fading, [](const auto& source) { return source->voice().faded_out(); });
    if (!state.device.is_open() || state.paused) return;
    for (std::size_t i = 0; i < std::min(cars.size(), state.cars.size()); ++i)
        state.follow(state.cars[i], cars[i], listener, dt);
}

void Mixer::strike(std::size_t index, float speed) {
    if (const auto& source = state_->cars.at(index).source) source->voice().strike(speed);
}

void Mixer::beep(float hertz, float seconds) {
    if (state_->device.is_open()) state_->beep.emplace(hertz, seconds);
}

void Mixer::set_volume(float volume) {
    if (alcGetCurrentContext() != nullptr) alListenerf(AL_GAIN, volume);
}

void Mixer::set_paused(bool paused) {
    state_->paused = paused;
    if (!paused) return;
    for (Car& car : state_->cars) state_->release(car);
}

std::size_t Mixer::voices() const {
    const auto playing = [](const Car& car) { return car.source != nullptr; };
    return state_->fading.size() + std::ranges::count_if(state_->cars, playing);
}

void Mixer::render(std::span<std::int16_t> samples) {
    state_->device.render(samples);
}

}  // namespace chicane::app
