#pragma once

namespace chicane {

/// A task that is called once for each index. It does not throw.
struct Job {
    void (*function)(void* context, int index);
    void* context;

    void operator()(int index) const { function(context, index); }
};

/// A parallel-for on your threads, for Host::set_job_system. JoltJobSystem is an adapter for Jolt's.
class JobSystem {
public:
    virtual ~JobSystem() = default;

    /// Calls `job` once for each index from 0 to count - 1, on any threads and in any order, and returns when
    /// all are done. The count is at most 64.
    virtual void run(int count, Job job) = 0;
};

}  // namespace chicane
