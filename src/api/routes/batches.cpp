#include "api/routes/routes.hpp"

namespace sudte::api {

Routes batch_routes() { return {}; }

}  // namespace sudte::api
