#include "engine/batches/sheet_reading.hpp"

namespace sudte::engine {

Task<Refusable<OpenSheet>> read_sheet(Engine& engine, std::string_view bytes, const sheets::Layout& layout) {
  constexpr std::chrono::seconds kLongestWaitToRead{20};
  auto turn = co_await engine.open_sheets.take(1, kLongestWaitToRead);
  if (!turn) co_return refuse(Refusal::Kind::kUnavailable, "Se están leyendo otras hojas. Intente en un momento.");
  const Date today = local_date(engine.clock.now());
  auto table = co_await offload(engine.executor, [&] { return sheets::read_table(bytes, layout, today); });
  if (!table) co_return invalid(std::move(table.error()));
  co_return OpenSheet{std::move(*turn), std::move(*table)};
}

}  // namespace sudte::engine
