add_library(chicane_tools STATIC scenario_run.cpp scenario_world.cpp)
chicane_target(chicane_tools)
target_link_libraries(chicane_tools PUBLIC chicane::files chicane::jolt)
