target_sources(chicane_core PRIVATE camera_rig.cpp chase_camera.cpp force_feedback.cpp horizon.cpp input.cpp
    other_cameras.cpp timing.cpp)
