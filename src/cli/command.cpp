#include "cli/command.hpp"

#include <algorithm>
#include <iostream>

#include "base/text.hpp"

namespace sudte::cli {
namespace {

std::string seconds_text(Duration duration) { return Decimal::scaled(duration.count(), 3).text(); }

}  // namespace

CLI::Option* with_variable(CLI::Option* option) {
  std::string name = upper_case(option->get_lnames().front());
  std::ranges::replace(name, '-', '_');
  return option->envname("SUDTE_" + name);
}

CLI::Option* add_seconds(CLI::App& command, const std::string& name, Duration& target, const std::string& help,
                         Duration least) {
  const auto read = [&target, name, least](const std::string& text) {
    constexpr Duration kLongest = std::chrono::days(1);
    const auto seconds = Decimal::parse(trimmed(text));
    if (!seconds || *seconds < Decimal::scaled(least.count(), 3) || *seconds > Decimal::scaled(kLongest.count(), 3)) {
      throw CLI::ValidationError(name, concat("\"", text, "\" is not a number of seconds from ", seconds_text(least),
                                              " to ", seconds_text(kLongest), ", such as 8 or 0.5"));
    }
    target = Duration(seconds->times(Decimal(10)).cents());
  };
  return command.add_option_function<std::string>(name, read, help)
      ->type_name("SECONDS")
      ->default_str(seconds_text(target));
}

void print(const Json& result) { std::cout << result.pretty() << '\n'; }

}  // namespace sudte::cli
