#pragma once

#include "api/route.hpp"

// One for each file of this folder.
namespace sudte::api {

Routes account_routes();
Routes accounts_routes();
Routes administration_routes();
Routes audit_routes();
Routes batch_routes();
Routes catalog_routes();
Routes console_routes();
Routes contingency_routes();
Routes day_routes();
Routes document_list_routes();
Routes document_routes();
Routes document_type_routes();
Routes event_routes();
Routes file_routes();
Routes import_routes();
Routes month_routes();
Routes public_routes();
Routes received_routes();
Routes report_routes();
Routes saved_routes();
Routes webhook_routes();

}  // namespace sudte::api
