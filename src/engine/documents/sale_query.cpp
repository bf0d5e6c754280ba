#include "engine/documents/sale_query.hpp"

#include <algorithm>

#include "engine/documents/generation_codes.hpp"
#include "fiscal/types.hpp"

namespace sudte::engine {
namespace {

using lifecycle::Outcome;

// A document that MH rejected leaves no trace there, so a code that it denies does not end the series.
constexpr size_t kCodesAskedAbout = 4;
// As MH's policy has it for a send.
constexpr int kRoundsOfQueries = 3;

struct Question {
  bool is_answered() const { return reply.outcome == Outcome::kAbsent || reply.outcome == Outcome::kSealed; }

  TypeCode type;
  GenerationCode code;
  lifecycle::Reply reply{.message = {.text = "Hay demasiadas consultas a Hacienda en curso."}};
};

// MH finds a code only under its own type, and the sale's lost document may be of any that shares its ids.
std::vector<Question> questions_for(const std::vector<GenerationCode>& codes, const TypeCode& own_type) {
  std::vector<Question> questions;
  for (const GenerationCode& code : codes) {
    for (const fiscal::DocumentType* type : fiscal::current_types()) {
      if (type->abilities.id_space == fiscal::current(own_type).abilities.id_space)
        questions.push_back({type->code, code});
    }
  }
  return questions;
}

Task<> ask_one(Engine& engine, const Tenant& tenant, Question& question, Signal& answered) {
  question.reply = co_await engine.ministry.query(tenant.credential, question.type, question.code);
  answered.notify();
}

Task<> ask_together(Engine& engine, const Tenant& tenant, std::vector<Question>& questions) {
  Signal answered(engine.executor);
  TaskGroup calls;
  for (Question& question : questions) {
    if (!question.is_answered()) calls.spawn(ask_one(engine, tenant, question, answered));
  }
  while (calls.size() > 0) co_await answered.wait();
}

SaleAnswer answer_of(const std::vector<Question>& questions) {
  for (size_t index = questions.size(); index-- > 0;) {
    if (questions[index].reply.outcome == Outcome::kSealed) return {questions[index].reply, questions[index].code};
  }
  const auto open = std::ranges::find_if_not(questions, &Question::is_answered);
  if (open == questions.end()) return {questions.front().reply};
  const bool is_outage =
      std::ranges::none_of(questions, &Question::is_answered) && open->reply.outcome != Outcome::kLoginRefused;
  return {.reply = open->reply, .is_outage = is_outage};
}

Task<SaleAnswer> ask_all(Engine& engine, const Tenant& tenant, std::vector<Question> questions) {
  const auto room = co_await engine.sale_queries.take(questions.size(), engine.settings.mh_timeout);
  if (!room) {
    const bool is_outage = engine.ministry_activity.are_queries_timing_out(tenant.scope);
    co_return SaleAnswer{.reply = questions.front().reply, .is_outage = is_outage, .is_crowded = !is_outage};
  }

  const Instant began = engine.clock.now();
  const auto is_worth_another_round = [&] {
    const Outcome outcome = answer_of(questions).reply.outcome;
    return (outcome == Outcome::kSilence || outcome == Outcome::kUndecided) &&
           engine.clock.now() < began + engine.settings.mh_timeout;
  };
  for (int round = 0; round == 0 || (round < kRoundsOfQueries && is_worth_another_round()); ++round) {
    co_await ask_together(engine, tenant, questions);
  }
  SaleAnswer answer = answer_of(questions);
  engine.ministry_activity.note_query(tenant.scope, !answer.is_outage, began);
  co_return answer;
}

}  // namespace

Task<SaleAnswer> ask_about_sale(Engine& engine, const Tenant& tenant, const store::Document& document) {
  const CodeSeries series(engine.vault, tenant.credential.nit, tenant.environment());
  const std::vector<GenerationCode> codes = co_await engine.store.lookup(
      [&](store::Connection& db) { return series.unused(db, document.state.unchecked_code, kCodesAskedAbout); });
  co_return co_await ask_all(engine, tenant, questions_for(codes, document.type));
}

Task<SaleAnswer> ask_under_every_type(Engine& engine, const Tenant& tenant, const store::Document& document) {
  return ask_all(engine, tenant, questions_for({document.generation_code}, document.type));
}

}  // namespace sudte::engine
