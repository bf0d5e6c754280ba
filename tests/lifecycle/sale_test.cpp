#include "lifecycle/sale.hpp"

#include "scenario.hpp"

namespace sudte::lifecycle {
namespace {

using Kind = SaleChange::Kind;

State holder(Status status) { return {.status = status}; }
State fallen(Status status) { return {.status = status, .live = false}; }
State replaced_seal() {
  return {.status = Status::kAccepted, .live = false, .replaced_by = "doc_2"_doc, .attention = Attention::kReplaced};
}
State late_seal() { return {.status = Status::kAccepted, .live = false, .sealed_after_rejection = true}; }

// Applies every change, and gives their kinds.
std::vector<Kind> settle(std::vector<State>& sale) {
  std::vector<Kind> kinds;
  while (const auto change = next_change(sale)) {
    kinds.push_back(change->kind);
    sale[change->index] =
        change->kind == Kind::kInvalidate || change->kind == Kind::kFinishReissue
            ? invalidation_requested(change->state, {.automatic = change->kind == Kind::kInvalidate}, kStart)
            : change->state;
  }
  return kinds;
}

TEST(Sale, ASealedOriginalTakesItBackWhenItsReplacementFalls) {
  for (const Status fate : {Status::kRejected, Status::kDiscarded, Status::kInvalidated}) {
    std::vector sale{replaced_seal(), fallen(Status::kDiscarded), fallen(fate)};
    EXPECT_THAT(settle(sale), ElementsAre(Kind::kReinstate));
    EXPECT_TRUE(sale[0].live && may_be_replaced(sale[0]));
    EXPECT_EQ(sale[0].attention, Attention::kNone);
  }
}

TEST(Sale, AReissuedOriginalGoesOnlyOnceItsReplacementIsSealed) {
  const State original = reissued(holder(Status::kAccepted), "doc_2"_doc, kStart);
  for (const Status waiting : {Status::kSending, Status::kContingency, Status::kRejected}) {
    std::vector sale{original, holder(waiting)};
    EXPECT_TRUE(settle(sale).empty());
  }
  std::vector sale{original, holder(Status::kAccepted)};
  EXPECT_THAT(settle(sale), ElementsAre(Kind::kFinishReissue));
  EXPECT_TRUE(sale[0].invalidating() && !sale[0].reissued);

  sale = {original, fallen(Status::kDiscarded)};
  EXPECT_THAT(settle(sale), ElementsAre(Kind::kReinstate));
  EXPECT_EQ(sale[0], holder(Status::kAccepted));
}

TEST(Sale, AlongAChainTheLatestValidOneHoldsIt) {
  std::vector sale{replaced_seal(), replaced_seal(), fallen(Status::kRejected)};
  settle(sale);
  EXPECT_TRUE(!sale[0].live && sale[1].live);
  EXPECT_EQ(sale[0].attention, Attention::kReplaced);
}

TEST(Sale, OfTwoLateSealsOneGoesThoughTheHolderHasNoSeal) {
  std::vector sale{late_seal(), late_seal(), holder(Status::kError)};
  EXPECT_THAT(settle(sale), ElementsAre(Kind::kInvalidate, Kind::kWarn));
  EXPECT_TRUE(sale[0].invalidating() && !sale[1].invalidating());
}

TEST(Sale, ALateSealIsInvalidatedOnceAnotherIsValid) {
  std::vector sale{late_seal(), holder(Status::kError)};
  EXPECT_THAT(settle(sale), ElementsAre(Kind::kWarn));
  EXPECT_EQ(duplicate_of(sale, 0), 1) << "a warning that was cleared now would leave the seal for good";
  sale[1].status = Status::kAccepted;
  EXPECT_EQ(next_change(sale)->kept, 1);
  EXPECT_THAT(settle(sale), ElementsAre(Kind::kInvalidate));
}

TEST(Sale, ALateSealThatIsAloneHoldsTheSale) {
  std::vector sale{late_seal(), late_seal(), fallen(Status::kInvalidated)};
  EXPECT_THAT(settle(sale), ElementsAre(Kind::kReinstate, Kind::kInvalidate));
  EXPECT_TRUE(sale[0].invalidating() && sale[1].live);
  EXPECT_EQ(sale[1].attention, Attention::kSealedAfterRelease);
}

TEST(Sale, ALateSealWaitsWhileTheOtherIsBeingInvalidated) {
  std::vector sale{late_seal(), invalidation_requested(holder(Status::kAccepted), {}, kStart)};
  EXPECT_THAT(settle(sale), ElementsAre(Kind::kWarn));
}

TEST(Sale, IfMhRefusesTheInvalidationAPersonMustChoose) {
  std::vector sale{late_seal(), holder(Status::kAccepted)};
  settle(sale);
  const StepContext context{.now = kStart};
  sale[0] = on_invalidation(on_wake(sale[0], context).state, reply_of(Outcome::kRefused), context).state;
  EXPECT_THAT(settle(sale), testing::IsEmpty());
  EXPECT_EQ(sale[0].attention, Attention::kDuplicateStands);
  EXPECT_TRUE(duplicate_of(sale, 0) && duplicate_of(sale, 1));

  sale[1] = fallen(Status::kInvalidated);
  settle(sale);
  EXPECT_TRUE(sale[0].live);
  EXPECT_EQ(sale[0].attention, Attention::kNone);
}

TEST(Sale, AWarningThatWasClearedComesBackWithTheReplacementsSeal) {
  std::vector sale{replaced_seal(), holder(Status::kError)};
  EXPECT_FALSE(duplicate_of(sale, 0));
  sale[0] = acknowledged(sale[0]);
  EXPECT_THAT(settle(sale), testing::IsEmpty());
  sale[1].status = Status::kAccepted;
  settle(sale);
  EXPECT_EQ(sale[0].attention, Attention::kReplaced);
}

}  // namespace
}  // namespace sudte::lifecycle
