#include "platform/png_file.hpp"

#include <png.h>

#include <ostream>

namespace chicane::app {

void write_png(std::ostream& stream, const Picture& picture) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.size.width),
                    .height = static_cast<png_uint_32>(picture.size.height),
                    .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<char> bytes(size);
    const int bottom_up = -3 * picture.size.width;
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), bottom_up,
                                  nullptr) == 0)
        throw std::runtime_error(std::string("the picture cannot be made into a PNG: ") + image.message);
    stream.write(bytes.data(), static_cast<std::streamsize>(size));
}

}  // namespace chicane::app
