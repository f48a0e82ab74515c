find_package(CLI11 2 REQUIRED)

add_subdirectory(audio)

add_executable(chicane
    main.cpp
    commands/effects_recorder.cpp
    commands/sound.cpp
    commands/sim.cpp)
chicane_target(chicane)
target_include_directories(chicane PRIVATE .)
target_compile_definitions(chicane PRIVATE CHICANE_VERSION="${PROJECT_VERSION}")
target_link_libraries(chicane PRIVATE chicane_audio)
target_link_libraries(chicane PRIVATE chicane_tools CLI11::CLI11)
