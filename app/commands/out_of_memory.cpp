#include "commands/out_of_memory.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

namespace chicane::app {

namespace {

void (*end_program)() = nullptr;
JPH::AllocateFunction allocate = nullptr;
JPH::ReallocateFunction reallocate = nullptr;
JPH::AlignedAllocateFunction allocate_aligned = nullptr;

void* checked(void* block, std::size_t size) {
    if (block == nullptr && size > 0) end_program();
    return block;
}

}  // namespace

void start_jolt(void (*end)()) {
    end_program = end;
    JPH::RegisterDefaultAllocator();
    allocate = JPH::Allocate;
    reallocate = JPH::Reallocate;
    allocate_aligned = JPH::AlignedAllocate;
    JPH::Allocate = [](std::size_t size) { return checked(allocate(size), size); };
    JPH::Reallocate = [](void* block, std::size_t old_size, std::size_t size) {
        return checked(reallocate(block, old_size, size), size);
    };
    JPH::AlignedAllocate = [](std::size_t size, std::size_t alignment) {
        return checked(allocate_aligned(size, alignment), size);
    };
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
}

}  // namespace chicane::app
