#include "chicane/vector_math.hpp"
