// Each line of rule_cases.jsonl tries one rule:
//   rule, code  its first citation, and the code of its warning.
//   sale        [type, patch of that type's plain sale]. `issuer` patches the account's.
//   held        the same for doc_0, doc_1 and so on, each with "invalidated" as a third element if it is.
//   edit        the sale's document is changed at these pointers, and passed through as a `dte`.
// It expects one of these:
//   at          that one warning, there. `control` is a further patch, with which there is none.
//   refused     a fault, there.
//   gives       no warning, and these values in the document.
//   tested_by   nothing: it names the test of a rule that no sale can show.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "fiscal/fixture.hpp"
#include "fiscal/rules_page.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {
namespace {

std::vector<Json> rule_cases() {
  const std::string text = read_file(SUDTE_SOURCE_DIR "/tests/fiscal/rule_cases.jsonl").value();
  std::vector<Json> cases;
  for (const std::string_view line : split(trimmed(text), '\n')) cases.push_back(json(line));
  return cases;
}

// One item of $100, or of $10 for an adjustment of doc_0. None has a warning.
Json plain_sale(const std::string& type) {
  const Relating& relating = find_current(type)->abilities.relating;
  Json sale =
      with(json(R"({"items": [{"description": "Artículo", "quantity": 1, "unit_price": 100}]})"), "/type", type);
  if (relating.adjusts)
    return patched(with(sale, "/items/0/unit_price", 10), R"({"related": [{"document_id": "doc_0"}]})");
  if (type == "09") return example(type);
  if (type == "17")
    return with(
        sale, "/items/0",
        json(
            R"({"type": "02", "first_number": "1", "last_number": "9", "description": "Ventas", "quantity": 9, "unit_price": 2})"));
  if (type != "01") sale.add("customer", type == "11" ? example(type)["customer"] : taxpayer());
  const Json own = json(R"({
    "04": {"goods_title": "03"},
    "07": {"items": [{"type": "03", "number": "123", "date": "2026-12-25", "amount": 100}]},
    "08": {"items": [{"document_id": "doc_0"}], "customer": {"document_number": "06140707901070"}},
    "11": {"export": {"incoterm": "FOB", "customs_facility": "01", "regime": "1000.000"}},
    "15": {"associated_documents": [{"code": 1, "identification": "Resolución", "description": "Calificación"}]}})");
  return own.find(type) ? merged(sale, own[type]) : sale;
}

Json sale_in_case(const Json& entry) {
  return merged(plain_sale(entry.elements().at(0).text()), entry.elements().at(1));
}

// The account and the documents of one case.
class CaseWorld {
 public:
  explicit CaseWorld(const Json& entry)
      : issuer_(read_issuer(
                    entry.find("issuer") ? merged(account(), Json::object({{"issuer", entry["issuer"]}})) : account(),
                    Catalogs::builtin())
                    .value()) {
    for (const Json& held : entry["held"].elements()) hold(held);
  }

  Checked<Draft> read(const Json& sale, bool is_strict = false) const {
    return read_sale(sale, {.issuer = issuer_,
                            .catalogs = Catalogs::builtin(),
                            .now = now(),
                            .originals = originals_,
                            .settlements = settlements_,
                            .is_strict = is_strict});
  }

  Json document(const Json& sale) const { return json(render(read(sale).value(), {"00"})); }

  Json edited(const Json& sale, const Json& edits) const {
    Json dte = document(sale);
    for (const auto& [pointer, value] : edits.members()) dte = with(dte, pointer, value);
    Json exact = passed_through(std::move(dte));
    if (exact["type"] == "11") exact.add("export", json(R"({"customs_facility": "01", "regime": "1000.000"})"));
    return exact;
  }

 private:
  void hold(const Json& entry) {
    const bool is_void = entry.elements().size() > 2;
    const Draft draft = read(sale_in_case(entry)).value();
    Original made = original_of(concat("doc_", std::to_string(originals_.size())), draft);
    if (is_void) {
      made.status = Original::Status::kInvalidated;
      made.invalidated_at = now();
    } else if (draft.type->abilities.relating.adjusts) {
      originals_.front().adjustments.push_back({made.figures});
    } else if (draft.type->abilities.settles) {
      settlements_.push_back(made.figures);
    }
    originals_.push_back(std::move(made));
  }

  Issuer issuer_;
  Originals originals_;
  std::vector<Figures> settlements_;
};

void expect_warning(const CaseWorld& world, const Json& sale, const Json& entry) {
  const Warnings warnings = world.read(sale)->warnings;
  ASSERT_EQ(warnings.size(), 1) << to_json(warnings).dump();
  EXPECT_EQ(warnings[0].code, entry["code"].text());
  EXPECT_EQ(warnings[0].pointer, entry["at"].text());
  EXPECT_EQ(warnings[0].detail.find("(Normativa, ") != std::string::npos, entry.find("rule") != nullptr);
  EXPECT_EQ(world.read(sale, true).error(), as_faults(warnings));
  if (!entry.find("control")) return;
  const auto control = world.read(merged(sale, entry["control"]), true);
  EXPECT_TRUE(control) << control.error().front().pointer << ": " << control.error().front().detail;
}

void try_case(const Json& entry) {
  const CaseWorld world(entry);
  const Json sale =
      entry.find("edit") ? world.edited(sale_in_case(entry["sale"]), entry["edit"]) : sale_in_case(entry["sale"]);
  const auto draft = world.read(sale);
  if (entry.find("refused")) {
    EXPECT_THAT(pointers_of(draft), testing::Contains(entry["refused"].text()));
    return;
  }
  ASSERT_TRUE(draft) << draft.error().front().pointer << ": " << draft.error().front().detail;
  if (entry.find("at")) {
    expect_warning(world, sale, entry);
    return;
  }
  EXPECT_EQ(to_json(draft->warnings), Json());
  ASSERT_FALSE(entry["gives"].members().empty());
  for (const auto& [pointer, value] : entry["gives"].members())
    EXPECT_EQ(at(world.document(sale), pointer), value) << pointer;
}

TEST(Rules, EachCaseGoesAsItSays) {
  for (const Json& entry : rule_cases()) {
    SCOPED_TRACE(entry.dump());
    if (entry.find("tested_by")) {
      const std::vector<std::string_view> test = split(entry["tested_by"].text(), ':');
      EXPECT_THAT(read_file(concat(SUDTE_SOURCE_DIR "/", test.at(0))).value(), testing::HasSubstr(trimmed(test.at(1))));
    } else {
      EXPECT_NO_THROW(try_case(entry));
    }
  }
}

TEST(Rules, EachThatIsKeptHasACase) {
  std::set<std::string> tried;
  for (const Json& entry : rule_cases()) tried.insert(concat(entry["rule"].text(), " ", entry["code"].text()));
  std::set<std::string> kept;
  for (const RuleSet* set : all_rule_sets()) {
    for (const Rule& rule : set->rules) {
      if (rule.handling == Rule::Handling::kUnsure || rule.handling == Rule::Handling::kLeftToMh) continue;
      kept.insert(concat(first_citation(rule.source), " ", rule.code));
    }
  }
  EXPECT_THAT(tried, testing::ContainerEq(kept));
}

// UPDATE_EXPECTED=1 writes the page anew.
TEST(Rules, TheManualListsThem) {
  const std::string path = SUDTE_SOURCE_DIR "/docs/rules.md";
  const std::string page = read_file(path).value();
  const std::string wanted = page.substr(0, page.find(kRulesMark) + kRulesMark.size()) + rule_tables();
  if (secure_getenv("UPDATE_EXPECTED")) std::ofstream(path) << wanted;
  EXPECT_EQ(read_file(path).value(), wanted);
}

TEST(Rules, ALongSaleGetsOnlyItsFirstWarnings) {
  const Json item = json(R"({"description": "Corte", "quantity": 1, "unit_price": 1, "kind": "service", "unit": 59})");
  EXPECT_EQ(read(with(invoice(), "/items", Json::Array(2000, item)))->warnings.size(), 10);
}

}  // namespace
}  // namespace sudte::fiscal
