chicane_test(control_tests
    SOURCES camera_test.cpp feel_test.cpp force_feedback_test.cpp input_test.cpp timing_test.cpp
    LIBRARIES chicane::files)
