#include "base/text.hpp"
#include "fiscal/importing/file_reader.hpp"
#include "fiscal/importing/periods.hpp"
#include "fiscal/print/content.hpp"

namespace {

using namespace sudte;
using namespace sudte::fiscal;

bool is_fit_to_store(std::string_view text) { return is_utf8(text) && text.find('\0') == std::string::npos; }

// What waits in the store for its document, or for its seal, is read again from this file.
template <class Kind>
void check_copy(const SignedCopy& copy) {
  const std::vector<Found> again = read_dte_text(copy.file());
  const auto* same = std::get_if<Kind>(&again.front());
  invariant(same != nullptr && same->copy.generation_code == copy.generation_code, "a copy that cannot be read again");
  invariant(print::content_of(Json::parse(copy.payload).value(), {}, Catalogs::builtin()).has_value(), "no PDF");
}

void check(const Unreadable& unreadable) {
  invariant(!unreadable.detail.empty() && is_fit_to_store(unreadable.detail), "a refusal that cannot be shown");
}

void check(const FoundDocument& document) {
  check_copy<FoundDocument>(document.copy);
  for (const Taxpayer& party : {document.issuer, document.receiver}) {
    invariant(is_fit_to_store(concat(party.number, " ", party.nrc, " ", party.name, " ", party.email)),
              "an unfit party");
  }
  invariant(is_fit_to_store(to_json(document.warnings).dump()), "an unfit warning");
  const std::string own_month = month_text(local_date(document.issued_at));
  invariant(last_period_of(document) >= own_month, "a period before its document");
  invariant(Decimal::scaled(document.taxed.cents(), 2) == document.taxed, "an amount that its column cannot hold");
}

void check(const FoundInvalidation& invalidation) {
  check_copy<FoundInvalidation>(invalidation.copy);
  invariant(is_fit_to_store(invalidation.issuer.number), "an unfit issuer");
}

void check(const FoundReply& reply) {
  invariant(!reply.generation_code.empty() && !reply.seal.empty(), "an idle reply");
}

}  // namespace

// Any bytes give at least one finding, and each can be stored, shown, printed and read again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const std::vector<Found> all = read_dte_file({data, size});
  invariant(!all.empty(), "a file with no row");
  for (const Found& found : all) std::visit([](const auto& each) { check(each); }, found);
  return 0;
}
