#pragma once

#include <string>

namespace chicane {

/// Every key of a file as Markdown tables, from the keys' declarations.
std::string car_reference();
std::string scenario_reference();

}  // namespace chicane
