chicane_test(platform_tests SOURCES devices_test.cpp includes_test.cpp LIBRARIES chicane_screens)
target_compile_definitions(platform_tests PRIVATE CHICANE_SOURCE="${PROJECT_SOURCE_DIR}")
