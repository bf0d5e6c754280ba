#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "fiscal/catalogs.hpp"
#include "reports/pdf.hpp"
#include "reports/printout.hpp"
#include "reports/samples.hpp"

namespace sudte::reports {
namespace {

// The corner of an invoice serves as a picture.
std::string picture(std::string_view options) {
  const Json dte = tax_credit();
  return Printout({.dte = dte}, Paper::kLetter).run(concat("pdftocairo -singlefile ", options, " d.pdf -"));
}

TEST(Logo, IsPrintedOnBothPapers) {
  const Json dte = tax_credit();
  const std::vector<std::pair<std::string, std::string>> cases{
      {"-png -W 300 -H 100", "300 100"},
      {"-png -transp -W 300 -H 100", "300 100"},
      {"-png -mono -W 20 -H 400", "20 400"},
      {"-jpeg -W 300 -H 100", "300 100"},
      {"-jpeg -gray -jpegopt progressive=y -W 300 -H 100", "300 100"},
      {"-png -r 300 -W 2000 -H 300", "667 100"},
  };
  for (const auto& [options, printed_size] : cases) {
    const std::string logo = picture(options);
    ASSERT_TRUE(check_logo(logo)) << options;
    for (const Paper paper : {Paper::kLetter, Paper::kRoll80}) {
      const Printout printout({.dte = dte, .seal = kSeal, .logo = logo}, paper);
      EXPECT_EQ(printout.run("pdfimages -list d.pdf | awk 'NR > 2 { print $4, $5 }'"), printed_size + "\n") << options;
    }
  }
}

TEST(Logo, ARefusalNamesItsCause) {
  const std::string png = picture("-png -W 400 -H 400");
  const std::string jpeg = picture("-jpeg -W 400 -H 400");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "neither a PNG nor a JPEG"},
      {"<svg/>", "neither a PNG nor a JPEG"},
      {png.substr(0, png.size() / 2), "a PNG that cannot be read"},
      {jpeg.substr(0, jpeg.size() / 2), "a JPEG that cannot be read"},
      {png + std::string(size_t{512} * 1024, '\0'), "larger than 512 KiB"},
      {picture("-png -r 300 -W 2001 -H 10"), "2001 by 10 pixels"},
  };
  for (const auto& [bytes, cause] : cases) {
    const auto checked = check_logo(bytes);
    ASSERT_FALSE(checked) << cause;
    EXPECT_THAT(checked.error().message, testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace sudte::reports
