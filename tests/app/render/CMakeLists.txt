find_package(SDL2 REQUIRED)

chicane_test(render_tests SOURCES render_test.cpp LIBRARIES chicane_render chicane_level SDL2::SDL2)
