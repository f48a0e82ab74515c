include(FetchContent)
FetchContent_Declare(tomlplusplus
    GIT_REPOSITORY https://github.com/marzer/tomlplusplus.git
    GIT_TAG v3.4.0
    GIT_SHALLOW ON
    FIND_PACKAGE_ARGS 3.3 GLOBAL)
FetchContent_MakeAvailable(tomlplusplus)

# The files in cars/ are compiled in, so the program needs no folder beside it.
chicane_compile_in(cars toml)

add_library(chicane_files STATIC car_file.cpp output_file.cpp reference.cpp scenario_file.cpp spelling.cpp toml_file.cpp)
target_sources(chicane_files PRIVATE car_writer.cpp part_file.cpp telemetry.cpp toml_editor.cpp toml_outline.cpp)
chicane_target(chicane_files)
chicane_part(chicane_files HEADERS car_file.hpp car_writer.hpp output_file.hpp telemetry.hpp)
target_include_directories(chicane_files PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(chicane_files PUBLIC chicane::core)

# Its headers alone, even where there is a library, so that our users need no toml++.
get_target_property(toml_headers tomlplusplus::tomlplusplus INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(chicane_files SYSTEM PRIVATE ${toml_headers})
