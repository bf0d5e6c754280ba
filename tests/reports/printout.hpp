#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reports/pdf.hpp"
#include "reports/scratch.hpp"

namespace sudte::reports {

// Where lines break depends on the paper, so texts are compared without white space.
std::string squeezed(std::string_view text);

// A rendered PDF, as Poppler and ZBar read it.
class Printout {
 public:
  Printout(const Printable& printable, Paper paper);
  explicit Printout(const std::string& pdf);

  bool shows(std::string_view text) const { return text_.find(squeezed(text)) != std::string::npos; }
  // The squeezed text of each.
  const std::vector<std::string>& pages() const { return pages_; }
  // Scanned at the 203 dots an inch of a thermal printer.
  std::string qr_text() const;
  // The words that leave the paper, or lie on another word.
  std::vector<std::string> misplaced_words() const;
  // The file is d.pdf.
  std::string run(std::string_view command) const { return scratch_.run(command); }

 private:
  Scratch scratch_;
  std::vector<std::string> pages_;
  std::string text_;
};

}  // namespace sudte::reports
