find_package(nlohmann_json 3 REQUIRED)

chicane_test(models_tests
    SOURCES gltf.cpp gltf_features_test.cpp models_test.cpp wheel_model_test.cpp
    LIBRARIES chicane_screens chicane_own_level nlohmann_json::nlohmann_json ${CHICANE_PNG} ${CHICANE_JPEG} ${CHICANE_WEBP})
