chicane_test(files_test SOURCES files_test.cpp outputs_test.cpp sim_command_test.cpp LIBRARIES chicane_test_support)
target_compile_definitions(files_test PRIVATE
    CHICANE_DOCS="${PROJECT_SOURCE_DIR}/docs"
    CHICANE_PROGRAM="$<TARGET_FILE:chicane>")
add_dependencies(files_test chicane)
chicane_test(writer_test SOURCES writer_test.cpp LIBRARIES chicane_test_support)
target_sources(files_test PRIVATE lfs_pointer_test.cpp)
