find_package(OpenAL CONFIG REQUIRED)
find_library(CHICANE_SNDFILE sndfile REQUIRED)

add_library(chicane_audio STATIC device.cpp mixer.cpp sound_files.cpp)
chicane_target(chicane_audio)
target_include_directories(chicane_audio PUBLIC ..)
target_compile_definitions(chicane_audio PRIVATE AL_ALEXT_PROTOTYPES)
target_link_libraries(chicane_audio PUBLIC chicane::files PRIVATE chicane_platform OpenAL::OpenAL ${CHICANE_SNDFILE})
