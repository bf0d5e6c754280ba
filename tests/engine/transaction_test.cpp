#include "engine/transaction.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/accounts/registry.hpp"
#include "engine/documents/issuing.hpp"
#include "fiscal/fixture.hpp"
#include "http/event_loop.hpp"
#include "store/database.hpp"
#include "store/sql/schema.hpp"
#include "support/manual_clock.hpp"
#include "support/temporary_folder.hpp"

namespace sudte::engine {
namespace {

class SignerThatCanFail final : public signing::Signer {
 public:
  Result<std::string> sign(std::string_view /*payload*/) const override {
    if (fails) return failure("the key is out of reach");
    return "signature";
  }

  std::atomic<bool> fails = false;
};

// The engine is never started, and has no slot for a call, so these are never used.
class NoOutside final : public hacienda::Ministry, public http::Client {
  using Credential = hacienda::Credential;
  using SignedMessage = hacienda::SignedMessage;

  Task<lifecycle::Reply> send(const Credential& /*credential*/, const SignedMessage& /*document*/) override {
    std::abort();
  }
  Task<lifecycle::Reply> query(const Credential& /*credential*/, const TypeCode& /*type*/,
                               const GenerationCode& /*code*/) override {
    std::abort();
  }
  Task<lifecycle::Reply> invalidate(const Credential& /*credential*/, const SignedMessage& /*event*/) override {
    std::abort();
  }
  Task<lifecycle::Reply> announce(const Credential& /*credential*/, const SignedMessage& /*event*/) override {
    std::abort();
  }
  Task<Result<http::Response, http::NoResponse>> post(http::Post /*request*/) override { std::abort(); }
};

class Transactions : public testing::Test {
 protected:
  Transactions() {
    const AccountFile file{.issuer = fiscal::issuer(),
                           .environments = {{store::Environment::kTest, {"certificate", "password", "password"}}}};
    invariant(create_account({*db, vault, clock, random}, file).has_value(), "no account");
    tenant = wait_for(engine.tenants.current(store::ScopeId{1}));
  }

  template <class T>
  T wait_for(Task<T> task) {
    return http::run_until_done(loop, std::move(task));
  }

  test::TemporaryFolder folder;
  std::unique_ptr<store::Connection> db = store::connect({folder.path()}).value();
  http::EventLoop loop;
  test::ManualClock clock{fiscal::now()};
  SystemRandom random;
  signing::Vault vault{std::string(signing::Vault::kKeyBytes, 'k')};
  std::shared_ptr<SignerThatCanFail> signer = std::make_shared<SignerThatCanFail>();
  SignerOpener open_signer = [this](const Credentials& /*credentials*/) { return signer; };
  std::unique_ptr<store::Store> records = store::open_store({folder.path()}, loop).value();
  NoOutside outside;
  Engine engine{{loop,
                 clock,
                 random,
                 *records,
                 vault,
                 fiscal::Catalogs::builtin(),
                 outside,
                 outside,
                 nullptr,
                 {.max_in_flight = 0},
                 "node"},
                open_signer};
  std::shared_ptr<const Tenant> tenant;
};

TEST_F(Transactions, ARefusalUndoesWhatCameBeforeIt) {
  const auto refused = wait_for(transact(engine, *tenant, [](Transaction& txn) -> Refusable<void> {
    store::write_setting(txn.db, "written", "first");
    return not_found("eso");
  }));
  EXPECT_EQ(refused.error().kind, Refusal::Kind::kNotFound);
  EXPECT_EQ(store::read_setting(*db, "written"), std::nullopt);
}

TEST_F(Transactions, ASaleThatCannotBeSignedUsesNeitherItsKeyNorANumber) {
  const KeyClaim claim{tenant, "key", "fingerprint"};
  const Json sale = fiscal::invoice();
  signer->fails = true;
  EXPECT_THROW(wait_for(issue(engine, claim, {sale})), SigningFailure);
  EXPECT_EQ(db->number("SELECT COUNT(*) FROM documents", {}), 0);

  signer->fails = false;
  EXPECT_EQ(wait_for(issue(engine, claim, {sale})).value().summary.control_number, "DTE-01-M001P001-000000000000001");
}

}  // namespace
}  // namespace sudte::engine
