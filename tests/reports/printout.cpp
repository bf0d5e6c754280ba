#include "reports/printout.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "base/text.hpp"
#include "fiscal/catalogs.hpp"

namespace sudte::reports {
namespace {

struct WordBox {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  bool overlaps(const WordBox& other) const {
    constexpr double kTouch = 0.5;
    return std::min(left + width, other.left + other.width) - std::max(left, other.left) > kTouch &&
           std::min(top + height, other.top + other.height) - std::max(top, other.top) > kTouch;
  }
};

}  // namespace

std::string squeezed(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, [](char byte) { return byte == ' ' || byte == '\n'; });
  return kept;
}

Printout::Printout(const Printable& printable, Paper paper)
    : Printout(render_document(printable, {paper}, fiscal::Catalogs::builtin()).value()) {}

Printout::Printout(const std::string& pdf) {
  scratch_.append("d.pdf", pdf);
  EXPECT_EQ(run("pdftotext -raw d.pdf d.txt"), "") << "Poppler finds fault with the file";
  text_ = squeezed(run("cat d.txt"));
  for (const std::string_view page : split(text_, '\f')) {
    if (!page.empty()) pages_.emplace_back(page);
  }
}

std::string Printout::qr_text() const {
  // ZBar ends with 4 when some page has no code.
  return squeezed(
      run("pdftoppm -r 203 -gray d.pdf p && zbarimg -q --raw --nodbus -Sdisable -Sqr.enable p*.pgm || [ $? = 4 ]"));
}

std::vector<std::string> Printout::misplaced_words() const {
  constexpr int kPageLevel = 1;
  constexpr int kWordLevel = 5;
  std::istringstream rows(run("pdftotext -tsv d.pdf - | tail -n +2 | cut -f 1,7-10,12"));
  std::vector<std::string> misplaced;
  std::vector<WordBox> placed;
  WordBox page;
  WordBox box;
  std::string word;
  for (int level = 0; rows >> level >> box.left >> box.top >> box.width >> box.height >> word;) {
    if (level == kPageLevel) {
      page = box;
      placed.clear();
    }
    if (level != kWordLevel) continue;
    const bool is_outside = box.left < 0 || box.left + box.width > page.width || box.top + box.height > page.height;
    if (is_outside || std::ranges::any_of(placed, [&](const WordBox& other) { return box.overlaps(other); })) {
      misplaced.push_back(word);
    }
    placed.push_back(box);
  }
  EXPECT_TRUE(rows.eof() && !placed.empty());
  return misplaced;
}

}  // namespace sudte::reports
