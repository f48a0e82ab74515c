# The `tidy` target: clang-tidy on every source of every Chicane target, one by one, since some checks look only at
# the main file. Each target has a twin, for which tidy.sh stands in for the compiler. So Ninja knows which files to
# check again, ccache remembers those that have passed, and compile_commands.json has an entry for each source.
find_program(CHICANE_CLANG_TIDY clang-tidy)
find_program(CHICANE_CCACHE ccache)
add_custom_target(tidy)

block(PROPAGATE chicane_tidy_launcher chicane_tidy_rules)
    list(JOIN chicane_standard_headers "\n#include " includes)
    file(CONFIGURE OUTPUT tidy/standard.hpp CONTENT "#include ${includes}\n")
    file(CONFIGURE OUTPUT tidy/tests.hpp CONTENT "#include ${includes}\n#include <gmock/gmock.h>\n")

    set(script ${CMAKE_CURRENT_LIST_DIR}/tidy.sh)
    file(RELATIVE_PATH prefix ${CMAKE_BINARY_DIR} ${script})
    set(chicane_tidy_launcher ${CHICANE_CCACHE}
        prefix_command=./${prefix} compiler=${CHICANE_CLANG_TIDY} compiler_type=gcc depend_mode=true)

    # A hash of the rules goes into each command, so that Ninja and ccache both see a change to them.
    set(rules app bench bindings examples include src tests)
    list(TRANSFORM rules APPEND /.clang-tidy)
    file(GLOB_RECURSE rules CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${rules})
    set(chicane_tidy_rules "")
    foreach(name .clang-tidy cmake/tidy.sh ${rules})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name})
        file(READ ${name} text)
        string(MD5 chicane_tidy_rules "${chicane_tidy_rules}${name}${text}")
    endforeach()
endblock()

function(chicane_tidy target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.c(pp)?$")
    set(twin tidy_${target})
    add_library(${twin} OBJECT EXCLUDE_FROM_ALL ${sources})
    add_dependencies(tidy ${twin})
    foreach(property COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_LIBRARIES
            C_STANDARD C_EXTENSIONS)
        get_property(value TARGET ${target} PROPERTY ${property})
        set_property(TARGET ${twin} PROPERTY ${property} ${value})
    endforeach()
    # Which folders were given as SYSTEM cannot be read back.
    get_target_property(installed ${target} INCLUDE_DIRECTORIES)
    list(FILTER installed INCLUDE REGEX "/\\.env")
    target_include_directories(${twin} SYSTEM PRIVATE ${installed})
    get_property(exports TARGET ${target} PROPERTY DEFINE_SYMBOL)
    target_compile_definitions(${twin} PRIVATE ${exports} CHICANE_TIDY_RULES=${chicane_tidy_rules})
    set_target_properties(${twin} PROPERTIES OPTIMIZE_DEPENDENCIES ON
        C_COMPILER_LAUNCHER "${chicane_tidy_launcher}" CXX_COMPILER_LAUNCHER "${chicane_tidy_launcher}")
endfunction()

# Unity builds and precompiled headers hide a missing #include, so `./run lint` compiles each public header alone.
file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS include/*.hpp)
add_library(chicane_public_headers INTERFACE)
target_sources(chicane_public_headers INTERFACE FILE_SET HEADERS BASE_DIRS include FILES ${public_headers})
target_link_libraries(chicane_public_headers INTERFACE chicane::jolt)
set_target_properties(chicane_public_headers PROPERTIES VERIFY_INTERFACE_HEADER_SETS ON)
