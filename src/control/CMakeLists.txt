target_sources(chicane_core PRIVATE camera_rig.cpp chase_camera.cpp horizon.cpp input.cpp other_cameras.cpp timing.cpp)
target_sources(chicane_core PRIVATE force_feedback.cpp)
