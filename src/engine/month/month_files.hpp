#pragma once

#include <functional>
#include <memory>

#include "engine/engine.hpp"
#include "engine/refusal.hpp"
#include "http/message.hpp"
#include "reports/month.hpp"

// A month's files. Each keeps its place in the report queue until its stream is destroyed.
namespace sudte::engine {

struct MonthFile {
  std::shared_ptr<http::BodyStream> stream;
  int64_t unsealed = 0;  // The month's documents that are pending, or rejected and still open to correction.
};

// A file's name, and how it is made.
struct SheetPlan {
  std::string name;
  std::function<std::unique_ptr<reports::Sheet>(const books::Statement&, const books::Totals&, TemporaryFile&)> make;
};

SheetPlan annex_plan(books::Month month, int number, reports::AnnexOptions options);
SheetPlan book_plan(books::Month month, reports::Book book, reports::BookFormat format);
SheetPlan sales_book_plan(books::Month month);

Task<Refusable<MonthFile>> open_sheet(Engine& engine, const Tenant& tenant, books::Month month, const SheetPlan& plan);
// A zip of every annex, each book in each format, the return and its warnings, all from the same rows.
Task<Refusable<MonthFile>> open_package(Engine& engine, const Tenant& tenant, books::Month month,
                                        reports::AnnexOptions options);

}  // namespace sudte::engine
