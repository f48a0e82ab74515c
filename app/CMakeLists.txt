find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

add_subdirectory(audio)
add_subdirectory(art)
add_subdirectory(level)
add_subdirectory(models)
add_subdirectory(render)
add_subdirectory(game)
add_subdirectory(panel)
add_subdirectory(race)
add_subdirectory(menu)

add_executable(chicane
    main.cpp
    command_line.cpp
    out_of_memory.cpp
    commands/effects_recorder.cpp
    commands/sound.cpp
    commands/drive.cpp
    commands/bench.cpp
    commands/measure.cpp
    commands/new_car.cpp
    commands/outputs.cpp
    commands/report.cpp
    commands/import.cpp
    commands/play.cpp
    commands/progress.cpp
    commands/race.cpp
    commands/replay.cpp
    commands/sim.cpp)
chicane_target(chicane)
target_include_directories(chicane PRIVATE .)
target_compile_definitions(chicane PRIVATE CHICANE_VERSION="${PROJECT_VERSION}")
target_link_libraries(chicane PRIVATE chicane_audio chicane_game chicane_own_level chicane_panel)
target_link_libraries(chicane PRIVATE chicane_bench chicane_tools CLI11::CLI11 nlohmann_json::nlohmann_json)
target_link_libraries(chicane PRIVATE chicane::fit)
target_link_libraries(chicane PRIVATE chicane_import)
target_link_libraries(chicane PRIVATE chicane::jolt_race chicane::race_files)
target_link_libraries(chicane PRIVATE chicane_menu)
