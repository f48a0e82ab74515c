find_package(assimp REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_library(CHICANE_PNG png16 REQUIRED)
find_library(CHICANE_JPEG turbojpeg REQUIRED)
find_library(CHICANE_WEBP webp REQUIRED)

add_library(chicane_models STATIC
    disc.cpp
    gltf_file.cpp
    image_file.cpp
    linked_file.cpp
    materials.cpp
    model_file.cpp
    names.cpp
    own_car.cpp
    own_car_settings.cpp
    pieces.cpp
    plain_gltf.cpp
    wheel_finder.cpp
    wheel_model.cpp)
chicane_target(chicane_models)
target_link_libraries(chicane_models
    PUBLIC chicane_art
    PRIVATE chicane::files assimp::assimp nlohmann_json::nlohmann_json ${CHICANE_PNG} ${CHICANE_JPEG} ${CHICANE_WEBP})

add_library(chicane_own_level STATIC own_level.cpp start_finder.cpp)
chicane_target(chicane_own_level)
target_link_libraries(chicane_own_level PUBLIC chicane_level chicane_models)
