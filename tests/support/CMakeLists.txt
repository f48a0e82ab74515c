add_library(chicane_test_support STATIC drive.cpp engine_world.cpp)
chicane_target(chicane_test_support)
target_include_directories(chicane_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(chicane_test_support PUBLIC chicane_tools GTest::gtest)

# It replaces operator new, so it is linked only where it is wanted.
add_library(chicane_test_allocations OBJECT allocations.cpp)
chicane_target(chicane_test_allocations)
target_include_directories(chicane_test_allocations PUBLIC ${PROJECT_SOURCE_DIR}/tests)
