#include "chicane/jolt_convert.hpp"
