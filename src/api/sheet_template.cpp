#include "api/sheet_template.hpp"

#include "api/query.hpp"
#include "api/responses.hpp"
#include "sheets/templates.hpp"

namespace sudte::api {

Task<Answer> template_of(Call& call, const sheets::Layout& layout) {
  Query query(call);
  const bool is_csv = query.optional("format").choice<bool>({{"xlsx", false}, {"csv", true}}).value_or(false);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const std::string name = "plantilla-" + lower_case(layout.title);
  if (is_csv) co_return as_download(content("text/csv; charset=utf-8", sheets::csv_template(layout)), name + ".csv");
  const Instant now = call.engine.clock.now();
  std::string bytes = co_await offload(call.engine.executor, [&] { return sheets::xlsx_template(layout, now); });
  co_return as_download(content("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", std::move(bytes)),
                        name + ".xlsx");
}

}  // namespace sudte::api
