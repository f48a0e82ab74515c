chicane_test(audio_tests
    SOURCES mixer_test.cpp
    LIBRARIES chicane_test_support chicane_audio ${CHICANE_SNDFILE})
target_compile_definitions(audio_tests PRIVATE CHICANE_PROGRAM_PATH="$<TARGET_FILE:chicane>")
add_dependencies(audio_tests chicane)
