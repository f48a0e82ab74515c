# The files in circuits/ are compiled in, as the cars are.
chicane_compile_in(circuits csv)

add_library(chicane_race_files STATIC
    circuit_columns.cpp
    circuit_file.cpp
    circuit_header.cpp
    circuit_notes.cpp
    circuit_table.cpp
    recording_file.cpp
    surveyed_line.cpp
    table_text.cpp)
chicane_target(chicane_race_files)
chicane_part(chicane_race_files HEADERS circuit_file.hpp recording_file.hpp)
target_include_directories(chicane_race_files PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(chicane_race_files PUBLIC chicane::race chicane::files)
