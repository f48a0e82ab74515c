# Runs while installing. It writes the manual for a reader who has the installed folder and no checkout.
# A page may say something to each kind of reader:
#
#   <!-- in a checkout -->
#   What only a checkout has.
#   <!-- once installed
#   What takes its place, if anything.
#   -->
cmake_policy(VERSION 3.25...4.4)

function(keep_installed_passages)
    while(text MATCHES "<!-- in a checkout -->\n(.*)")
        set(passage "${CMAKE_MATCH_1}")
        string(FIND "${passage}" "-->\n" length)
        string(SUBSTRING "${passage}" 0 ${length} passage)
        if(NOT passage MATCHES "<!-- once installed[ \n](.*)")
            message(FATAL_ERROR "${page}: a passage for a checkout has no end.")
        endif()
        string(REPLACE "<!-- in a checkout -->\n${passage}-->\n" "${CMAKE_MATCH_1}" text "${text}")
    endwhile()
    return(PROPAGATE text)
endfunction()

# `source` is the checkout, `doc_dir` and `include_dir` are where the manual and the headers go.
function(install_manual source doc_dir include_dir)
    cmake_path(ABSOLUTE_PATH doc_dir BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    cmake_path(ABSOLUTE_PATH include_dir BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    cmake_path(RELATIVE_PATH include_dir BASE_DIRECTORY "${doc_dir}" OUTPUT_VARIABLE headers)
    set(not_installed "(app|bench|bindings|cmake|src|tests)/[^)]*|(docs/)?building\\.md[^)]*")

    file(GLOB pages RELATIVE "${source}" "${source}/README.md" "${source}/docs/*.md")
    list(REMOVE_ITEM pages docs/building.md)
    foreach(page IN LISTS pages)
        file(READ "${source}/${page}" text)
        keep_installed_passages()
        string(REGEX REPLACE "\\./run play ([^ ])" "chicane drive \\1" text "${text}")
        string(REPLACE "./run play" "chicane play" text "${text}")
        string(REPLACE "./run chicane" "chicane" text "${text}")
        string(REGEX REPLACE "(\\]\\((\\.\\./)?)include/" "\\1${headers}/" text "${text}")
        string(REGEX REPLACE "\\[([^]]*)\\]\\((\\.\\./)?(${not_installed})\\)" "\\1 (in the source)" text "${text}")
        file(WRITE "$ENV{DESTDIR}${doc_dir}/${page}" "${text}")
        list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${doc_dir}/${page}")
    endforeach()
    return(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)
endfunction()
