#include <algorithm>
#include <iostream>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/storage.hpp"
#include "engine/accounts/audit.hpp"
#include "engine/accounts/numbers.hpp"
#include "engine/administration/sequences.hpp"
#include "fiscal/types.hpp"

namespace sudte::cli {
namespace {

struct SequenceOptions {
  store::Location location;
  ScopeChoice scope;
  std::string establishment;
  std::string point_of_sale;
  std::string type;
  int year = local_year(SystemClock().now());
  std::string next;  // As text, because a number copied from a document has leading zeros, which would read as octal.
};

// The option's value, or the only one that it could have.
std::string one_of(const std::string& option, const std::string& given, const std::vector<std::string>& known) {
  if (given.empty() && known.size() == 1) return known.front();
  if (std::ranges::count(known, upper_case(given)) > 0) return upper_case(given);
  throw std::runtime_error(concat("this account's numbering needs ", option, ", one of: ", joined(known, ", ")));
}

std::string chosen_series(const fiscal::Issuer& issuer, const SequenceOptions& options) {
  if (issuer.numbering == fiscal::Numbering::kIssuer) return fiscal::series_of(issuer.numbering, {}, {}, {});
  std::vector<std::string> codes;
  codes.reserve(issuer.establishments.size());
  for (const fiscal::Establishment& each : issuer.establishments) codes.push_back(each.code);
  const std::string establishment = one_of("--establishment", options.establishment, codes);
  if (issuer.numbering == fiscal::Numbering::kEstablishment)
    return fiscal::series_of(issuer.numbering, establishment, {}, {});

  const std::string point_of_sale =
      one_of("--point-of-sale", options.point_of_sale, issuer.find_establishment(establishment)->points_of_sale);
  const std::string type =
      one_of("--type", options.type.size() == 1 ? "0" + options.type : options.type, engine::numbered_types());
  return fiscal::series_of(issuer.numbering, establishment, point_of_sale, TypeCode(type));
}

// Empty unless an option narrows the choice further than the account's sequences go.
std::string unused_options_note(fiscal::Numbering numbering, const std::string& series,
                                const SequenceOptions& options) {
  if (numbering == fiscal::Numbering::kPointOfSaleAndType) return {};
  const bool is_by_issuer = numbering == fiscal::Numbering::kIssuer;
  std::vector<std::string> unused;
  if (is_by_issuer && !options.establishment.empty()) unused.emplace_back("--establishment");
  if (!options.point_of_sale.empty()) unused.emplace_back("--point-of-sale");
  if (!options.type.empty()) unused.emplace_back("--type");
  if (unused.empty()) return {};
  return concat(joined(unused, ", "), " had no effect, because this account's numbering is by ",
                is_by_issuer ? "issuer" : "establishment",
                ": it set the one sequence that every type and point of sale of ",
                is_by_issuer ? "every establishment" : series, " shares");
}

void set_sequence(const SequenceOptions& options) {
  const int64_t next = parse_integer(trimmed(options.next)).value_or(0);
  if (next < 1 || next > engine::kLargestNumber)
    throw std::runtime_error("--next must be a whole number from 1, of up to 15 digits");
  const auto db = open_database(options.location);
  const store::Scope scope = chosen_scope(*db, options.scope);
  const auto [numbering, series] = store::transact(*db, scope.id, [&] {
    const fiscal::Issuer issuer = fiscal::issuer_from_stored(chosen_account(*db, scope.account_id.text()).profile);
    const std::string name = chosen_series(issuer, options);
    const Instant now = SystemClock().now();
    must(engine::set_next_number(*db, scope.id, options.year, name, next, now));
    engine::record_command(*db, {scope.id},
                           {now,
                            "sequence.set",
                            {},
                            scope.account_id.text(),
                            engine::sequence_view(scope.environment, {options.year, name, next - 1})});
    return std::pair(issuer.numbering, name);
  });
  if (const std::string note = unused_options_note(numbering, series, options); !note.empty()) {
    std::cerr << "sudte: " << note << '\n';
  }
  print(engine::sequence_view(scope.environment, {options.year, series, next - 1}));
}

}  // namespace

void add_sequence(CLI::App& program) {
  const auto options = std::make_shared<SequenceOptions>();
  CLI::App& command =
      *program.add_subcommand("sequence", "Set the next control number")
           ->require_subcommand(1)
           ->add_subcommand("set", "Raise a sequence: on arriving from other software, or after a restore");
  add_storage_options(command, options->location);
  add_scope_options(command, options->scope);
  command.add_option("--next", options->next, "The number of the next document")->type_name("N")->required();
  command.add_option("--year", options->year, "Each year has its own sequences")
      ->check(CLI::Range(2000, 9999))
      ->capture_default_str();
  command.add_option("--establishment", options->establishment, "Such as M001, unless the numbering is by issuer");
  command.add_option("--point-of-sale", options->point_of_sale,
                     "Such as P001, if the numbering is by point of sale and type");
  command.add_option("--type", options->type, "Such as 01, likewise");
  command.callback([options] { set_sequence(*options); });
}

}  // namespace sudte::cli
