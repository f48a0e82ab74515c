chicane_test(level_tests SOURCES circuit_level_test.cpp level_test.cpp LIBRARIES chicane_level chicane::files)
