#include "store/sql/upgrade_3.hpp"

#include "store/tables/accounts.hpp"
#include "store/tables/document_json.hpp"

namespace sudte::store {

void finish_upgrade_to_3(Connection& db) {
  for (const std::string& id : db.all("SELECT id FROM accounts", {}, &Row::text)) {
    const std::string profile = db.one("SELECT profile FROM accounts WHERE id = $1", {id}, &Row::text).value();
    db.execute("UPDATE accounts SET search_text = $2 WHERE id = $1", {id, account_search_text(parse_stored(profile))});
  }
}

}  // namespace sudte::store
