find_package(SDL2 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_library(CHICANE_IMGUI imgui REQUIRED)  # Its CMake package asks for the Vulkan headers too.
find_library(CHICANE_PNG png16 REQUIRED)  # And FindPNG for those of zlib.

# The fonts are compiled in, so the program needs no file beside it.
foreach(face M BI)
    find_file(CHICANE_FONT_${face} Ubuntu-${face}.ttf PATH_SUFFIXES fonts share/fonts/truetype/ubuntu REQUIRED)
    file(READ ${CHICANE_FONT_${face}} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(CONFIGURE OUTPUT ubuntu_${face}.inc CONTENT "\"@bytes@\"\n" @ONLY)
endforeach()
set_source_files_properties(fonts.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

add_library(chicane_game STATIC
    application.cpp
    camera_crew.cpp
    canvas.cpp
    car_document.cpp
    console.cpp
    crowd.cpp
    devices.cpp
    devices_in_menus.cpp
    drive_world.cpp
    feel.cpp
    fonts.cpp
    game.cpp
    game_tuning.cpp
    garage.cpp
    hud.cpp
    hud_dial.cpp
    hud_help.cpp
    hud_wheels.cpp
    input_map.cpp
    joystick.cpp
    menu.cpp
    menu_drawing.cpp
    png_file.cpp
    preferences.cpp
    recording_keeper.cpp
    script.cpp
    simulation.cpp
    stop_signals.cpp
    stored_file.cpp
    unsaved_tuning.cpp
    window.cpp)
chicane_target(chicane_game)
target_include_directories(chicane_game PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(chicane_game
    PUBLIC chicane_audio chicane_level chicane_render chicane_tools chicane::race SDL2::SDL2
    PRIVATE chicane::race_files Threads::Threads
    PRIVATE chicane_models chicane_own_level ${CHICANE_IMGUI} PkgConfig::epoxy ${CHICANE_PNG})
