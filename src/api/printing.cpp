#include "api/printing.hpp"

#include "api/responses.hpp"

namespace sudte::api {

reports::Medium read_roll(Query& query, Language language) {
  using enum reports::Paper;
  const auto paper = query.optional("width").choice<reports::Paper>({{"80", kRoll80}, {"58", kRoll58}});
  if (language == Language::kPdf) return {paper.value_or(kRoll80)};
  const int64_t columns = query.optional("columns").integer(32, 72).value_or(paper == kRoll58 ? 42 : 64);
  return {paper.value_or(kRoll80), static_cast<size_t>(columns)};
}

Answer file_answer(engine::Refusable<engine::Download> file) {
  if (!file) return fail(std::move(file.error()));
  const std::string& name = file->file_name;
  std::string_view type = "application/json";
  if (name.ends_with(".pdf")) type = "application/pdf";
  if (name.ends_with(".bin")) type = "application/octet-stream";
  http::Response response = content(type, std::move(file->bytes));
  return name.empty() ? std::move(response) : as_download(std::move(response), name);
}

}  // namespace sudte::api
