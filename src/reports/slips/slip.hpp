#pragma once

#include <string>
#include <variant>
#include <vector>

#include "reports/pdf/content.hpp"

namespace sudte::reports {

// What is printed on a roll, with no regard to its width or to the printer's language. All texts are UTF-8.
struct Slip {
  enum class Emphasis { kNone, kStrong, kLarge };

  struct Centered {
    std::string text;
    Emphasis emphasis{};
  };
  // White on black.
  struct Warning {
    std::string text;
  };
  struct Paragraph {
    std::string lead;  // In bold, on the first line. It may be empty.
    std::string text;
  };
  // The value is at the right edge.
  struct Amount {
    std::string label;
    std::string value;
    Emphasis emphasis{};
  };
  struct Divider {};
  struct Link {
    std::string url;
    std::string caption;
  };
  // As QR codes.
  using Links = std::vector<Link>;
  using Part = std::variant<Centered, Warning, Paragraph, Amount, Divider, Links>;

  void add(Part part) { parts.push_back(std::move(part)); }

  std::string title;  // Of the file, in ASCII.
  std::vector<Part> parts;
  std::vector<Part> running_head;  // Opens each page after the first, where the medium has pages.
};

// All that MH requires, under its own labels, and the customer's link if there is one.
Slip ticket_slip(const Content& content, const std::string& download_url);
Slip receipt_slip(const Receipt& receipt);
Slip closing_slip(const Closing& closing, const fiscal::Catalogs& catalogs);

}  // namespace sudte::reports
