#include "books/statement.hpp"

namespace sudte::books {

Json to_json(const Statement& statement) {
  return Json::object({{"month", text_of(statement.month)},
                       {"name", statement.name},
                       {"nit", statement.nit},
                       {"nrc", statement.nrc},
                       {"income_kind", statement.income_kind},
                       {"test", statement.is_test},
                       {"boxes", to_json(statement.boxes)},
                       {"warnings", statement.warnings}});
}

Statement statement_from(const Json& stored) {
  return {.month = month_of(stored["month"].text()),
          .name = stored["name"].text(),
          .nit = stored["nit"].text(),
          .nrc = stored["nrc"].text(),
          .income_kind = static_cast<int>(stored["income_kind"].integer()),
          .is_test = stored["test"].is_true(),
          .boxes = boxes_from(stored["boxes"]),
          .warnings = stored["warnings"]};
}

}  // namespace sudte::books
