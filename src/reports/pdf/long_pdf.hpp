#pragma once

#include <deque>
#include <string>

#include "base/temporary_file.hpp"
#include "reports/pdf/haru.hpp"
#include "reports/pdf/painter.hpp"

namespace sudte::reports {

// A PDF of any number of pages, with no pictures. libharu would hold the text of them all until the end, so that of
// each finished page waits in a temporary file. Failures throw std::exception.
class LongPdf {
 public:
  // The title is ASCII.
  explicit LongPdf(const std::string& title);

  void add(const Page& page);
  void save(TemporaryFile& out);

  // Where libharu reads a page's content from.
  struct StoredPage {
    TemporaryFile* file = nullptr;
    uint64_t offset = 0;
    HPDF_UINT32 size = 0;
    HPDF_UINT32 position = 0;
  };

 private:
  void check() const;

  TemporaryFile contents_;
  std::deque<StoredPage> pages_;  // Their addresses stay.
  HaruDocument pdf_;
};

}  // namespace sudte::reports
