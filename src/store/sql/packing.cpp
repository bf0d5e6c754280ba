#include "store/sql/packing.hpp"

#include <zstd.h>

#include <memory>

#include "base/embedded.hpp"
#include "base/result.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

std::span<const EmbeddedFile> packing_files();

namespace {

constexpr char kPackingFormat = 1;
// With the dictionary, little is left for entropy coding to save, and this level skips it.
constexpr int kLevel = -1;
constexpr size_t kLargestUnpacked = size_t{256} << 20;

template <class T>
using Zstd = std::unique_ptr<T, size_t (*)(T*)>;

std::string_view dictionary() { return packing_files().front().content; }

}  // namespace

std::string pack(std::string_view text) {
  static const Zstd<ZSTD_CDict> prepared(ZSTD_createCDict(dictionary().data(), dictionary().size(), kLevel),
                                         ZSTD_freeCDict);
  thread_local const Zstd<ZSTD_CCtx> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  std::string packed(1 + ZSTD_compressBound(text.size()), kPackingFormat);
  const size_t size =
      ZSTD_compress_usingCDict(context.get(), &packed[1], packed.size() - 1, text.data(), text.size(), prepared.get());
  invariant(ZSTD_isError(size) == 0, "compression");
  packed.resize(1 + size);
  return packed;
}

std::string unpack(std::string_view packed) {
  static const Zstd<ZSTD_DDict> prepared(ZSTD_createDDict(dictionary().data(), dictionary().size()), ZSTD_freeDDict);
  thread_local const Zstd<ZSTD_DCtx> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (packed.starts_with(kPackingFormat)) {
    packed.remove_prefix(1);
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    std::string text(size <= kLargestUnpacked ? size : 0, '\0');
    if (ZSTD_decompress_usingDDict(context.get(), text.data(), text.size(), packed.data(), packed.size(),
                                   prepared.get()) == size &&
        size <= kLargestUnpacked) {
      return text;
    }
  }
  throw Unavailable("a stored record is damaged");
}

size_t unpacked_size(std::string_view packed) {
  if (!packed.starts_with(kPackingFormat)) return 0;
  packed.remove_prefix(1);
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  return size <= kLargestUnpacked ? size : 0;
}

Json parse_stored(std::string_view text) {
  auto json = Json::parse(text);
  if (!json) throw Unavailable("a stored record is not JSON");
  return std::move(*json);
}

}  // namespace sudte::store
