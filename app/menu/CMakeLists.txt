add_library(chicane_menu STATIC
    catalogue.cpp
    free_drive.cpp
    pages.cpp
    plan_drive.cpp
    records.cpp
    replay_shelf.cpp
    results.cpp
    settings_page.cpp
    setup_page.cpp
    shell.cpp
    shell_activities.cpp)
chicane_target(chicane_menu)
target_link_libraries(chicane_menu PUBLIC chicane_racing chicane_panel chicane::race_files)
