find_package(GTest REQUIRED)
include(GoogleTest)

# One test program for one folder. CTest runs each test in it as a process of its own.
function(chicane_test target)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
    add_executable(${target} ${test_SOURCES})
    chicane_target(${target})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_options(${target} PRIVATE -O1)
    target_link_libraries(${target} PRIVATE GTest::gmock_main ${test_LIBRARIES})
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()
add_subdirectory(control)
