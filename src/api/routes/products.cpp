#include "api/routes/routes.hpp"

namespace sudte::api {

Routes product_routes() { return {}; }

}  // namespace sudte::api
