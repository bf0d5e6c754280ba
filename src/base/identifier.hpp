#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace sudte {

// A text that names one kind of thing, and cannot be passed or compared as another kind. An empty one means "none".
template <class Kind>
class Identifier {
 public:
  Identifier() = default;
  // For what sudte itself made or stored, and for an id that is only looked up.
  explicit Identifier(std::string text) : text_(std::move(text)) {}

  // For outside input, where the kind has a form. It gives the one spelling that is stored.
  [[nodiscard]] static std::optional<Identifier> parse(std::string_view text) {
    std::optional<std::string> normal = Kind::normal_form(text);
    return normal ? std::optional(Identifier(std::move(*normal))) : std::nullopt;
  }

  const std::string& text() const { return text_; }
  operator std::string_view() const { return text_; }
  bool empty() const { return text_.empty(); }
  auto operator<=>(const Identifier&) const = default;

 private:
  std::string text_;
};

// The ids that new_id() makes.
using AccountId = Identifier<struct AccountKind>;
using ApiKeyId = Identifier<struct ApiKeyKind>;
using ContingencyId = Identifier<struct ContingencyKind>;
using DocumentId = Identifier<struct DocumentKind>;
using EventId = Identifier<struct EventKind>;
using ReceivedId = Identifier<struct ReceivedKind>;
using WebhookId = Identifier<struct WebhookKind>;

}  // namespace sudte
