# What release 0.1.0 promised; README.md says what is here.
set(frozen ${CMAKE_CURRENT_SOURCE_DIR}/frozen)

# A user's program, so it gets none of Chicane's own flags or checks. It checks its own outcome.
function(chicane_released_program name source library)
    add_executable(released_${name} ${source})
    target_compile_options(released_${name} PRIVATE -O0)
    target_compile_features(released_${name} PRIVATE cxx_std_20)
    target_link_libraries(released_${name} PRIVATE ${library} ${ARGN})
    set_target_properties(released_${name} PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
    add_test(NAME Release.${name} COMMAND released_${name})
endfunction()

# The same as a program that was built before today's shared library came.
function(chicane_not_rebuilt name source)
    chicane_released_program(${name} ${source} chicane::c ${ARGN})
    target_include_directories(released_${name} BEFORE PRIVATE ${frozen}/include)
endfunction()

foreach(name builtin_host custom_host wheel_collider)
    chicane_released_program(${name} frozen/examples/${name}.cpp chicane::core)
endforeach()
chicane_released_program(jolt_world frozen/examples/jolt_world.cpp chicane::jolt)
foreach(name from_c game_loop)
    chicane_released_program(${name} frozen/examples/${name}.c chicane::c)
    chicane_not_rebuilt(${name}_not_rebuilt frozen/examples/${name}.c)
endforeach()
chicane_not_rebuilt(old_structs old_structs.c)

if(CHICANE_BULLET_HEADERS)
    add_library(released_bullet INTERFACE)
    target_include_directories(released_bullet SYSTEM INTERFACE ${CHICANE_BULLET_HEADERS})
    target_link_libraries(released_bullet INTERFACE
        ${CHICANE_BulletDynamics} ${CHICANE_BulletCollision} ${CHICANE_LinearMath})
    chicane_released_program(bullet_host frozen/examples/bullet_host.cpp chicane::c released_bullet)
    chicane_not_rebuilt(bullet_host_not_rebuilt frozen/examples/bullet_host.cpp released_bullet)
endif()

add_test(NAME Release.c_interface COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/c_interface.sh
    ${CMAKE_C_COMPILER} ${PROJECT_SOURCE_DIR}/include $<TARGET_FILE:chicane_c>)

find_package(nlohmann_json 3 REQUIRED)
chicane_test(release_tests
    SOURCES files_test.cpp user_folder_test.cpp
    LIBRARIES chicane_screens nlohmann_json::nlohmann_json)
target_compile_definitions(release_tests PRIVATE
    CHICANE_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored"
    CHICANE_PROGRAM="$<TARGET_FILE:chicane>")
add_dependencies(release_tests chicane)
