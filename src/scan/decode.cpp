#include "scan/decode.hpp"

#include <array>
#include <csetjmp>
#include <cstdio>
#include <memory>

// jpeglib.h needs <cstdio> before it, and jerror.h after.
#include <jpeglib.h>

#include <jerror.h>
#include <png.h>
#include <webp/decode.h>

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

/// libjpeg reports a failure by a jump, so all that needs destroying lives outside the function that calls
/// it.
class JpegDecoder {
 public:
  JpegDecoder() {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = fail;
    errors_.emit_message = [](j_common_ptr jpeg, int level) {
      // Some phones write files with these flaws, and every pixel is there.
      constexpr std::array kHarmless = {JWRN_ADOBE_XFORM, JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR,
                                        JWRN_NOT_SEQUENTIAL};
      if (level < 0 && std::ranges::count(kHarmless, jpeg->err->msg_code) == 0) fail(jpeg);
    };
    // Each scan of a progressive file visits every pixel, and takes only a few bytes.
    progress_.progress_monitor = [](j_common_ptr jpeg) {
      constexpr int kMostScans = 100;
      if (reinterpret_cast<j_decompress_ptr>(jpeg)->input_scan_number > kMostScans)
        ERREXIT(jpeg, JERR_BAD_LENGTH);
    };
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

  Result<Image> decode(const std::uint8_t* bytes, std::size_t size) {
    if (!read(bytes, size)) {
      if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
      std::array<char, JMSG_LENGTH_MAX> cause{};
      errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), cause.data());
      return damaged("JPEG", cause.data());
    }
    if (std::optional<Error> error = too_large(jpeg_.image_width, jpeg_.image_height)) return *error;
    return std::move(image_);
  }

 private:
  [[noreturn]] static void fail(j_common_ptr jpeg) {
    std::longjmp(static_cast<JpegDecoder*>(jpeg->client_data)->back_, 1);
  }

  /// It reads no more than the header of a picture that is too large.
  bool read(const std::uint8_t* bytes, std::size_t size) {
    if (setjmp(back_) != 0) return false;
    jpeg_create_decompress(&jpeg_);
    jpeg_.progress = &progress_;
    jpeg_mem_src(&jpeg_, bytes, size);
    jpeg_read_header(&jpeg_, TRUE);
    const std::uint64_t pixels = std::uint64_t{jpeg_.image_width} * jpeg_.image_height;
    if (pixels > kMostPicturePixels) return true;
    jpeg_.scale_num = 1;
    jpeg_.scale_denom = shrinkage_of(pixels);
    jpeg_.out_color_space = jpeg_.num_components == 4 ? JCS_CMYK : JCS_GRAYSCALE;
    jpeg_start_decompress(&jpeg_);
    image_ = Image::blank(jpeg_.output_width, jpeg_.output_height, jpeg_.scale_denom);
    inks_.resize(4 * jpeg_.output_width);
    for (int y = 0; y < image_.height; ++y) read_row(image_.row(y));
    return true;
  }

  void read_row(std::uint8_t* grey) {
    std::uint8_t* row = jpeg_.output_components == 1 ? grey : inks_.data();
    jpeg_read_scanlines(&jpeg_, &row, 1);
    if (row == grey) return;
    // A press's inks are stored as the light that they leave.
    for (int x = 0; x < image_.width; ++x, row += 4)
      grey[x] = (row[0] + row[1] + row[2]) * row[3] / (3 * 255);
  }

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf back_{};
  Image image_;
  std::vector<std::uint8_t> inks_;
};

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
  if (file.starts_with("\xff\xd8")) return JpegDecoder().decode(bytes, file.size());
  if (file.starts_with("RIFF")) return decode_webp(bytes, file.size());
  return Error::of(Code::unsupported, "this is no PNG, JPEG or WebP file");
}

}  // namespace pencilmark::scanning
