#pragma once

#include "tools/scenario_world.hpp"

namespace chicane::test {

/// A CustomHost in an engine that offers what Unity does: one hook before its step, in which a script can
/// read a body, cast rays and apply impulses. Jolt plays that engine.
std::unique_ptr<ScenarioWorld> one_hook_world(const Scenario& scenario);

}  // namespace chicane::test
