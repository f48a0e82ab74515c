#pragma once

#include "render/gl.hpp"

namespace chicane::app {

/// The one texture that all surfaces, clouds and smoke take their detail from. It tiles, and its mipmaps fade
/// to grey, so detail never shimmers. Red is grain, green and alpha are cloudy, and blue is pebbles.
[[nodiscard]] gl::Texture noise_texture(bool anisotropic);

}  // namespace chicane::app
