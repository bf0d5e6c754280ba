#include "api/routes/routes.hpp"

namespace sudte::api {

Routes day_routes() { return {}; }

}  // namespace sudte::api
