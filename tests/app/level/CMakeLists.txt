chicane_test(level_tests SOURCES level_test.cpp LIBRARIES chicane_level)
