chicane_test(panel_tests SOURCES grip_in_use_test.cpp panel_test.cpp LIBRARIES chicane_panel chicane::measure)
