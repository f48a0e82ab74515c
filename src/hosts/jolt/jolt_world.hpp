#include "chicane/jolt_world.hpp"
