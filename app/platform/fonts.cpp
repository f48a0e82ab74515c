#include "platform/fonts.hpp"

namespace chicane::app {

std::string_view label_font_file() {
    static constexpr char bytes[] =
#include "ubuntu_M.inc"
        ;
    return {bytes, sizeof bytes - 1};
}

std::string_view display_font_file() {
    static constexpr char bytes[] =
#include "ubuntu_BI.inc"
        ;
    return {bytes, sizeof bytes - 1};
}

}  // namespace chicane::app
