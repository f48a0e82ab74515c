chicane_test(commands_tests SOURCES drive_test.cpp LIBRARIES ${CHICANE_PNG})
target_compile_definitions(commands_tests PRIVATE CHICANE_PROGRAM="$<TARGET_FILE:chicane>")
add_dependencies(commands_tests chicane)
