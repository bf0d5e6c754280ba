#include "api/routes/routes.hpp"

namespace sudte::api {

Routes customer_routes() { return {}; }

}  // namespace sudte::api
