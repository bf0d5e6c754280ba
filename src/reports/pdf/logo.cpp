#include "reports/pdf/logo.hpp"

#include <png.h>
#include <turbojpeg.h>

#include <algorithm>
#include <memory>
#include <new>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "reports/pdf.hpp"

namespace sudte::reports {
namespace {

// About 300 dots an inch at the size that a logo is printed.
constexpr size_t kPrintedLogoSide = 700;

Result<Bitmap> white_bitmap(size_t width, size_t height) {
  if (std::max(width, height) > kMaxLogoSide) {
    return failure(concat("the logo is ", std::to_string(width), " by ", std::to_string(height),
                          " pixels, and the most is ", std::to_string(kMaxLogoSide), " a side"));
  }
  return Bitmap{width, height, std::string(width * height * Bitmap::kChannels, '\xFF')};
}

Result<Bitmap> decode_png(std::string_view bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&image, &png_image_free);
  const auto unreadable = [&] { return failure(concat("the logo is a PNG that cannot be read: ", image.message)); };
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) return unreadable();
  image.format = PNG_FORMAT_RGB;
  // Files of 16 bits with no stated gamma are sRGB like any other, not linear.
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  auto bitmap = white_bitmap(image.width, image.height);
  if (bitmap && png_image_finish_read(&image, nullptr, bitmap->rgb.data(), 0, nullptr) == 0) return unreadable();
  return bitmap;
}

Result<Bitmap> decode_jpeg(std::string_view bytes) {
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), &tjDestroy);
  if (!decoder) throw std::bad_alloc();
  const auto unreadable = [](std::string_view cause) {
    return failure(concat("the logo is a JPEG that cannot be read: ", cause));
  };
  int width = 0;
  int height = 0;
  int sampling = 0;
  int colors = 0;
  if (tjDecompressHeader3(decoder.get(), as_bytes(bytes), bytes.size(), &width, &height, &sampling, &colors) != 0) {
    return unreadable(tjGetErrorStr2(decoder.get()));
  }
  if (width < 1 || height < 1) return unreadable("it holds no image");
  if (colors == TJCS_CMYK || colors == TJCS_YCCK) return unreadable("it is in CMYK, so save it in RGB");
  auto bitmap = white_bitmap(static_cast<size_t>(width), static_cast<size_t>(height));
  if (bitmap && tjDecompress2(decoder.get(), as_bytes(bytes), bytes.size(), as_writable_bytes(bitmap->rgb), width, 0,
                              height, TJPF_RGB, TJFLAG_LIMITSCANS) != 0) {
    return unreadable(tjGetErrorStr2(decoder.get()));
  }
  return bitmap;
}

char mean_of_square(const Bitmap& bitmap, size_t left, size_t top, size_t side, size_t channel) {
  const size_t right = std::min(left + side, bitmap.width);
  const size_t bottom = std::min(top + side, bitmap.height);
  size_t sum = 0;
  for (size_t y = top; y < bottom; ++y) {
    for (size_t x = left; x < right; ++x) {
      sum += static_cast<unsigned char>(bitmap.rgb[(y * bitmap.width + x) * Bitmap::kChannels + channel]);
    }
  }
  return static_cast<char>(sum / ((right - left) * (bottom - top)));
}

// Every PDF carries its own copy of the logo, so spare pixels would cost time and mail on each sale.
Bitmap fit_for_print(Bitmap full) {
  const auto parts = [](size_t whole, size_t part) { return (whole + part - 1) / part; };
  const size_t step = parts(std::max(full.width, full.height), kPrintedLogoSide);
  if (step == 1) return full;
  Bitmap small{parts(full.width, step), parts(full.height, step), {}};
  for (size_t top = 0; top < full.height; top += step) {
    for (size_t left = 0; left < full.width; left += step) {
      for (size_t channel = 0; channel < Bitmap::kChannels; ++channel) {
        small.rgb += mean_of_square(full, left, top, step, channel);
      }
    }
  }
  return small;
}

}  // namespace

Result<Bitmap> decode_logo(std::string_view bytes) {
  if (bytes.size() > kMaxLogoBytes) {
    return failure(concat("the logo is larger than ", std::to_string(kMaxLogoBytes / 1024), " KiB"));
  }
  if (is_png(bytes)) return decode_png(bytes).map(fit_for_print);
  if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes).map(fit_for_print);
  return failure("the logo is neither a PNG nor a JPEG image");
}

}  // namespace sudte::reports
