#include "engine/month/month_files.hpp"

#include <deque>

#include "base/text.hpp"
#include "engine/month/computed_month.hpp"
#include "reports/zip.hpp"

namespace sudte::engine {
namespace {

using Piece = Result<std::optional<std::string>>;

constexpr size_t kBytesPerPiece = size_t{128} * 1024;

Task<TemporaryFile> write_sheet(MonthJob& job, ComputedMonth& month, const SheetPlan& plan) {
  TemporaryFile file;
  const auto sheet = co_await job.compute([&] { return plan.make(month.statement, month.totals, file); });
  for (bool wants_rows = true; wants_rows;) {
    co_await job.for_each(month.rows.index(), [&](const MonthRows::Entry& entry) {
      if (sheet->wants(entry.section)) sheet->add(month.rows.row_of(entry));
    });
    wants_rows = co_await job.compute([&] { return sheet->end_pass(); });
  }
  co_return file;
}

// A file that is whole before its first byte is sent, so that a failure can still be answered as one.
class SheetStream final : public http::BodyStream {
 public:
  SheetStream(MonthJob job, TemporaryFile file) : job_(std::move(job)), file_(std::move(file)) {}

  Task<Piece> next() override {
    std::string bytes = co_await job_.compute([this] { return file_.read(sent_, kBytesPerPiece); });
    sent_ += bytes.size();
    if (bytes.empty()) co_return std::nullopt;
    co_return bytes;
  }

 private:
  MonthJob job_;
  TemporaryFile file_;
  uint64_t sent_ = 0;
};

// Makes each file when the one before it has been sent.
class PackageStream final : public http::BodyStream {
 public:
  PackageStream(MonthJob job, ComputedMonth month, std::deque<SheetPlan> plans)
      : job_(std::move(job)), month_(std::move(month)), plans_(std::move(plans)) {}

  Task<Piece> next() override {
    while (!file_ || sent_ == file_->size()) {
      if (plans_.empty()) co_return zip_.finish_piece();
      file_ = co_await write_sheet(job_, month_, plans_.front());
      sent_ = 0;
      // With the month's last day as their date, a closed month's files always give the same zip.
      const Instant dated = local_midnight(month_.statement.month / std::chrono::last);
      if (auto begun = zip_.begin_file(plans_.front().name, file_->size(), dated); !begun)
        co_return fail(begun.error());
      plans_.pop_front();
    }
    co_return co_await job_.compute([this] {
      const std::string bytes = file_->read(sent_, kBytesPerPiece);
      sent_ += bytes.size();
      return zip_.write(bytes);
    });
  }

 private:
  MonthJob job_;
  ComputedMonth month_;
  std::deque<SheetPlan> plans_;
  reports::ZipStream zip_;
  std::optional<TemporaryFile> file_;
  uint64_t sent_ = 0;
};

std::string name_of_file(std::string_view stem, books::Month month, std::string_view extension = "csv") {
  return concat(stem, "-", books::text_of(month), ".", extension);
}

std::deque<SheetPlan> plans_of_package(books::Month month, reports::AnnexOptions options) {
  using enum reports::Book;
  using enum reports::BookFormat;
  std::deque<SheetPlan> plans;
  for (int number = 1; number <= reports::kAnnulledFile; ++number) plans.push_back(annex_plan(month, number, options));
  for (const reports::Book book : {kTaxpayers, kConsumers, kPurchases}) {
    for (const reports::BookFormat format : {kPdf, kXlsx, kCsv}) plans.push_back(book_plan(month, book, format));
  }
  plans.push_back({name_of_file("declaracion", month), [](const auto& statement, const auto&, auto& out) {
                     return reports::return_sheet(statement, out);
                   }});
  plans.push_back({name_of_file("advertencias", month), [](const auto& statement, const auto&, auto& out) {
                     return reports::warnings_sheet(statement, out);
                   }});
  return plans;
}

}  // namespace

// MH's upload takes a file name of up to 25 characters.
SheetPlan annex_plan(books::Month month, int number, reports::AnnexOptions options) {
  return {name_of_file(number == reports::kAnnulledFile ? "f07-anulados" : "f07-anexo" + std::to_string(number), month),
          [=](const auto& statement, const auto&, auto& out) {
            return reports::f07_annex(number, statement, options, out);
          }};
}

SheetPlan book_plan(books::Month month, reports::Book book, reports::BookFormat format) {
  constexpr auto kStem = enum_names<reports::Book>("libro-contribuyentes", "libro-consumidores", "libro-compras");
  constexpr auto kExtension = enum_names<reports::BookFormat>("pdf", "xlsx", "csv");
  return {name_of_file(kStem(book), month, kExtension(format)),
          [=](const auto& statement, const auto& totals, auto& out) {
            return reports::vat_book(book, format, statement, totals, out);
          }};
}

SheetPlan sales_book_plan(books::Month month) {
  return {name_of_file("ventas", month),
          [](const auto&, const auto& totals, auto& out) { return reports::sales_book(totals, out); }};
}

Task<Refusable<MonthFile>> open_sheet(Engine& engine, const Tenant& tenant, books::Month month, const SheetPlan& plan) {
  auto job = MonthJob::join(engine, tenant);
  if (!job) co_return fail(std::move(job.error()));
  const MonthOverview overview = co_await begin_month_job(*job, tenant, month);
  ComputedMonth computed = co_await load_month(*job, tenant, overview.record);
  TemporaryFile file = co_await write_sheet(*job, computed, plan);
  co_return MonthFile{std::make_shared<SheetStream>(std::move(*job), std::move(file)), unsealed_in(overview, computed)};
}

Task<Refusable<MonthFile>> open_package(Engine& engine, const Tenant& tenant, books::Month month,
                                        reports::AnnexOptions options) {
  auto job = MonthJob::join(engine, tenant);
  if (!job) co_return fail(std::move(job.error()));
  const MonthOverview overview = co_await begin_month_job(*job, tenant, month);
  ComputedMonth computed = co_await load_month(*job, tenant, overview.record);
  const int64_t unsealed = unsealed_in(overview, computed);
  co_return MonthFile{
      std::make_shared<PackageStream>(std::move(*job), std::move(computed), plans_of_package(month, options)),
      unsealed};
}

}  // namespace sudte::engine
