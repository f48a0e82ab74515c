#include "bench/crowds.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/PhysicsSettings.h>

#include <malloc.h>
#ifndef _WIN32
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>

#include "bench/runner.hpp"
#include "chicane/jolt_host.hpp"

namespace chicane::bench {

namespace {

Scene scene_of(int cars, int models) {
    return Scene({"", cars, Terrain::plane, Hosting::builtin, models});
}

#ifdef _WIN32
double heap_bytes() {
    double used = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;)
        if (block._useflag == _USEDENTRY) used += static_cast<double>(block._size);
    return used;
}

/// Windows has no fork, so a thread with a crowd of its own stands in for the second process.
class Rival {
public:
    Rival(const Scene& scene, std::optional<Simd> path) : own_(chicane_side(scene, path), threaded_cars) {}

    void drive_beside(Runner& runner) const {
        const std::jthread beside([this] { own_.drive(1); });
        runner.drive(1);
    }

private:
    mutable Runner own_;
};
#else
double heap_bytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// Another process with a crowd of its own, which drives a stint when it is told to.
class Rival {
public:
    Rival(const Scene& scene, std::optional<Simd> path) {
        int ends[2];
        process_ = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
        if (process_ < 0) throw std::runtime_error("cannot start a second process");
        const bool is_child = process_ == 0;
        line_ = ends[is_child ? 0 : 1];
        close(ends[is_child ? 1 : 0]);
        if (!is_child) return;
        Runner runner(chicane_side(scene, path), threaded_cars);
        while (listen()) {
            runner.drive(1);
            tell();
        }
        _exit(0);
    }

    Rival(const Rival&) = delete;
    Rival& operator=(const Rival&) = delete;

    ~Rival() {
        close(line_);
        waitpid(process_, nullptr, 0);
    }

    void drive_beside(Runner& runner) const {
        tell();
        runner.drive(1);
        if (!listen()) throw std::runtime_error("the second process stopped");
    }

private:
    void tell() const { send(line_, "!", 1, MSG_NOSIGNAL); }

    [[nodiscard]] bool listen() const {
        char word = 0;
        return recv(line_, &word, 1, 0) == 1;
    }

    pid_t process_ = 0;
    int line_ = -1;
};
#endif

template <class Action>
double seconds_of(const Action& act) {
    const auto start = std::chrono::steady_clock::now();
    act();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

std::vector<Crowd> time_crowds(std::vector<Crowd> crowds, std::optional<Simd> path) {
    std::vector<Runner> runners;
    runners.reserve(crowds.size());
    for (Crowd& crowd : crowds) {
        const Scene scene = scene_of(crowd.cars, crowd.models);
        const double before = heap_bytes();
        runners.emplace_back(chicane_side(scene, path), crowd.cars).drive(1);
        crowd.bytes_a_car = (heap_bytes() - before) / crowd.cars;
    }
    std::vector<Rounds> times(crowds.size());
    for (std::size_t round = 0; round < Rounds().size(); ++round) {
        for (std::size_t i = 0; i < crowds.size(); ++i)
            times[i][round] = runners[i].drive(std::clamp(5000 / crowds[i].cars, 1, 50));
    }
    for (std::size_t i = 0; i < crowds.size(); ++i) {
        runners[i].check("Chicane's");
        crowds[i].timing = summary_of(times[i]);
    }
    return crowds;
}

ParallelGain parallel_gain(std::optional<Simd> path) {
    const Scene scene = scene_of(threaded_cars, 1);
    const Rival rival(scene, path);  // Before there is a second thread.
    JPH::JobSystemThreadPool pool(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, 1);
    JoltJobSystem jobs(pool);
    Runner alone(chicane_side(scene, path), threaded_cars),
        threaded(chicane_side(scene, path, &jobs), threaded_cars);
    rival.drive_beside(alone);
    threaded.drive(1);

    Rounds threads{}, processes{};
    for (std::size_t round = 0; round < threads.size(); ++round) {
        const double one = seconds_of([&] { alone.drive(1); });
        threads[round] = one / seconds_of([&] { threaded.drive(1); });
        processes[round] = 2 * one / seconds_of([&] { rival.drive_beside(alone); });
    }
    alone.check("Chicane's");
    threaded.check("Chicane's");
    return {summary_of(threads).median, summary_of(processes).median};
}

}  // namespace chicane::bench
