target_sources(chicane_core PRIVATE mark_buffer.cpp skid_marks.cpp smoke.cpp surface_effects.cpp)
