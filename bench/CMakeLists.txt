add_library(chicane_bench STATIC cases.cpp chicane_side.cpp jolt_side.cpp scene.cpp voices.cpp)
chicane_target(chicane_bench)
target_include_directories(chicane_bench PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chicane_bench PRIVATE chicane_tools)
