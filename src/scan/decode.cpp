#include "scan/decode.hpp"

#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <memory>

#include "pencilmark/scan.hpp"

namespace pencilmark::scanning {
namespace {

using Bytes = std::unique_ptr<std::uint8_t[]>;

Error damaged(const std::string& format, const std::string& cause) {
  return Error::of(Code::malformed,
                   "this " + format + " file is damaged or cut short (" + printable(cause) + ")");
}

std::optional<Error> too_large(std::uint64_t width, std::uint64_t height) {
  if (width * height <= kMostPicturePixels) return std::nullopt;
  return Error::of(Code::limit, "the picture has " + std::to_string(width) + "x" + std::to_string(height) +
                                    " pixels, and the limit is 100 megapixels");
}

/// Pages that a damaged file never fills cost nothing.
Bytes room_for(std::size_t width, std::size_t height, std::size_t channels) {
  return std::make_unique_for_overwrite<std::uint8_t[]>(width * height * channels);
}

Result<Image> decode_png(const std::uint8_t* bytes, std::size_t size) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> owner(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes, size) == 0) return damaged("PNG", png.message);
  if (std::optional<Error> error = too_large(png.width, png.height)) return *error;
  png.format &= PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  const int channels = PNG_IMAGE_PIXEL_CHANNELS(png.format);
  const Bytes pixels = room_for(png.width, png.height, channels);
  if (png_image_finish_read(&png, nullptr, pixels.get(), 0, nullptr) == 0) return damaged("PNG", png.message);
  return grey_of({pixels.get(), static_cast<int>(png.width), static_cast<int>(png.height), channels});
}

Result<Image> decode_jpeg(const std::uint8_t* bytes, std::size_t size) {
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  const auto failure = [&] { return damaged("JPEG", tjGetErrorStr2(decoder.get())); };
  int width = 0, height = 0, sampling = 0, colours = 0;
  // It fails for an unusual sampling of the colours too, which does not matter here.
  tjDecompressHeader3(decoder.get(), bytes, size, &width, &height, &sampling, &colours);
  if (width <= 0 || height <= 0) return failure();
  if (std::optional<Error> error = too_large(width, height)) return *error;

  const int shrinkage = shrinkage_of(static_cast<std::uint64_t>(width) * height);
  width = (width + shrinkage - 1) / shrinkage;
  height = (height + shrinkage - 1) / shrinkage;
  const bool is_for_press = colours == TJCS_CMYK || colours == TJCS_YCCK;
  const int format = is_for_press ? TJPF_CMYK : TJPF_GRAY;
  const Bytes pixels = room_for(width, height, tjPixelSize[format]);
  if (tjDecompress2(decoder.get(), bytes, size, pixels.get(), width, 0, height, format,
                    TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0)
    return failure();
  // The inks are stored as the light that they leave.
  for (std::size_t i = 0; is_for_press && i < static_cast<std::size_t>(width) * height; ++i)
    pixels[i] = (pixels[4 * i] + pixels[4 * i + 1] + pixels[4 * i + 2]) * pixels[4 * i + 3] / (3 * 255);
  Image image = grey_of({pixels.get(), width, height, 1});
  image.scale *= shrinkage;
  return image;
}

Result<Image> decode_webp(const std::uint8_t* bytes, std::size_t size) {
  WebPBitstreamFeatures header{};
  if (WebPGetFeatures(bytes, size, &header) != VP8_STATUS_OK) return damaged("WebP", "in its header");
  if (std::optional<Error> error = too_large(header.width, header.height)) return *error;
  if (header.has_animation != 0)
    return Error::of(Code::unsupported, "this WebP file is an animation; save one frame of it");
  const int channels = header.has_alpha != 0 ? 4 : 3, stride = header.width * channels;
  const Bytes pixels = room_for(header.width, header.height, channels);
  const auto decode_into = channels == 4 ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
  if (decode_into(bytes, size, pixels.get(), static_cast<std::size_t>(stride) * header.height, stride) ==
      nullptr)
    return damaged("WebP", "in its pixels");
  return grey_of({pixels.get(), header.width, header.height, channels});
}

}  // namespace

Result<Image> decode(std::string_view file) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(file.data());
  if (file.starts_with("\x89PNG")) return decode_png(bytes, file.size());
  if (file.starts_with("\xff\xd8")) return decode_jpeg(bytes, file.size());
  if (file.starts_with("RIFF")) return decode_webp(bytes, file.size());
  return Error::of(Code::unsupported, "this is no PNG, JPEG or WebP file");
}

}  // namespace pencilmark::scanning
