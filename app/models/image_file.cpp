#include "models/image_file.hpp"

#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <algorithm>

#include "chicane/error.hpp"

namespace chicane::app {

namespace {

using Bytes = std::span<const std::uint8_t>;

Image blank(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || width > largest_image_side || height > largest_image_side)
        throw Error("larger than the limit of " + std::to_string(largest_image_side) + " pixels a side");
    return {static_cast<int>(width), static_cast<int>(height), std::vector<std::uint8_t>(4 * width * height)};
}

Image decode_png(Bytes file) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> guard(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0) throw Error(png.message);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Image image = blank(png.width, png.height);
    if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0) throw Error(png.message);
    return image;
}

Image decode_jpeg(Bytes file) {
    const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    if (tj3DecompressHeader(jpeg.get(), file.data(), file.size()) != 0)
        throw Error("not a PNG, JPEG or WebP image");
    Image image = blank(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH), tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT));
    if (tj3Decompress8(jpeg.get(), file.data(), file.size(), image.pixels.data(), 0, TJPF_RGBA) != 0 &&
        tj3GetErrorCode(jpeg.get()) == TJERR_FATAL)
        throw Error(tj3GetErrorStr(jpeg.get()));
    return image;
}

}  // namespace

Image decode_image(Bytes file) {
    if (png_sig_cmp(file.data(), 0, file.size()) == 0) return decode_png(file);
    if (file.size() > 4 && std::ranges::equal(file.subspan(1, 3), std::string_view("KTX")))
        throw Error("a KTX image, which is not read: export it as PNG, JPEG or WebP");
    int width = 0, height = 0;
    if (WebPGetInfo(file.data(), file.size(), &width, &height) == 0) return decode_jpeg(file);
    Image image = blank(width, height);
    if (WebPDecodeRGBAInto(file.data(), file.size(), image.pixels.data(), image.pixels.size(), 4 * width) ==
        nullptr)
        throw Error("a broken WebP image");
    return image;
}

}  // namespace chicane::app
