#include "api/routes/routes.hpp"

namespace sudte::api {

Routes reference_routes() { return {}; }

}  // namespace sudte::api
