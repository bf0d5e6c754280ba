"""Each rule of the promise, and the edits to the sources that remove it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edit:
    path: str
    old: str
    new: str


def never(path: str, condition: str) -> Edit:
    return Edit(path, condition, f"(false && ({condition}))")


TRANSMISSION = "src/lifecycle/transmission.cpp"
OUTAGE = "src/lifecycle/outage.cpp"
CONTINGENCY = "src/lifecycle/contingency.cpp"
SALE = "src/lifecycle/sale.cpp"

# The simulation must notice each of these.
SIMULATED: dict[str, list[Edit]] = {
    "ask before a resend": [
        Edit(TRANSMISSION,
             "if (!state.unanswered_sends.empty() || (could_send && (state.last_send || context.is_manual_retry))) {",
             "if (!could_send && !state.unanswered_sends.empty()) {"),
    ],
    "ask for 30 days": [
        Edit(TRANSMISSION, "if (!state.unanswered_sends.empty()) state.watch_until = now + kUnansweredSendWatch;",
             "state.watch_until = now + std::chrono::hours(1);"),
    ],
    "004 on a first send": [
        Edit(TRANSMISSION, "is_pending(state.status) ? Attention::kSealedEarlier :",
             "is_pending(state.status) ? Attention::kNone :"),
    ],
    "ask about a restored document's sale": [
        Edit("src/lifecycle/amendment.cpp", "state.unchecked_code = std::move(next_code);", "(void)next_code;"),
    ],
    "finish a reissue": [never(SALE, "kept > index && std::ranges::none_of(sale, &State::invalidating)")],
    "count the refunds that have no seal yet": [
        Edit("src/engine/documents/originals.cpp", "if (is_left_out(adjustment, superseded)) continue;",
             "if (!adjustment.state.is_valid()) continue;"),
    ],
    "invalidate a late seal": [never(SALE, "state.is_late() && kept && kept != index")],
    "no acknowledgement of a double": [
        Edit("src/lifecycle/sale.cpp", "  const State& own = sale[index];\n  if (!own.is_valid())",
             "  const State& own = sale[index];\n  if (!own.is_valid() || own.attention != Attention::kNone)"),
    ],
    "silent sends are an outage": [
        Edit(OUTAGE, "if (call == Action::kSend) ++state.silent_sends;", ""),
    ],
    "a query ends no outage": [
        Edit("src/lifecycle/recovery.cpp", "if (run.ministry != Ministry::kAnswers) return false;",
             "return run.ministry == Ministry::kAnswers;"),
    ],
    "the first sale of an outage": [never(OUTAGE, "is_at_rest && !state.deferred")],
    "convert only what never left": [
        Edit(OUTAGE, "!state.last_send && state.unanswered_sends.empty()", "true"),
    ],
    "an event is corrected under its code": [
        Edit(CONTINGENCY, "kCorrectionWindow ? &event : nullptr", "kCorrectionWindow ? nullptr : nullptr"),
    ],
    "a wrong clock has its own event": [
        Edit(CONTINGENCY, "if (!is_early && !is_ahead) return {};", "return {};"),
    ],
    "a shared fault holds the others": [
        Edit("src/lifecycle/shared_fault.cpp",
             "if (attention_for_fault(reply.outcome) == Attention::kNone) return std::nullopt;",
             "return std::nullopt;"),
    ],
    "both answers to a query": [
        Edit("src/hacienda/replies.cpp", 'if (state != "RECHAZADO") return false;', "return false;"),
    ],
    "a valid document keeps its id": [
        never(SALE, "std::ranges::none_of(sale, &State::live)"),
        never("src/engine/documents/predecessors.cpp", "document.state.is_valid()"),
    ],
    "ask before a correction": [
        Edit("src/engine/documents/correction.cpp", "confirmations.require(rejected); !confirmed)",
             "confirmations.require(rejected); false)"),
    ],
    "ask after a restore": [never("src/engine/documents/issuing.cpp", "must_ask_first(txn, *earlier)")],
    "ask past a rejected code": [
        Edit("src/engine/documents/sale_query.cpp", "kCodesAskedAbout = 4;", "kCodesAskedAbout = 1;"),
    ],
    "follow the clock back": [
        Edit("src/engine/work/housekeeping.cpp", "store::restart_waits_from_after(db, services.clock.now());", ""),
    ],
    "a wait ignores a clock set back": [
        Edit("src/engine/documents/follow_up.cpp", "std::exchange(counted_to, now), Duration::zero());",
             "std::exchange(counted_to, now), Duration::min());"),
    ],
    "key bound in the first commit": [
        Edit("src/engine/idempotency_keys.cpp",
             "void detail::bind(Transaction& txn, const KeyClaim& claim, std::string_view subject) {",
             'void detail::bind(Transaction& txn, const KeyClaim& claim, std::string_view subject) {\n'
             '  if (subject.starts_with("doc_")) return;'),
        Edit("src/store/tables/idempotency_keys.cpp",
             "const StoredAnswer& answer) {",
             "const StoredAnswer& answer) {\n"
             "  if (!find_key(db, scope, name, {})) {\n"
             "    insert_key(db, scope, name, {std::string(fingerprint), {}, {}, Instant::max()});\n"
             "  }"),
    ],
    "compare-and-set": [
        Edit("src/store/tables/documents.cpp", "WHERE id = $1 AND version = $2", "WHERE id = $1 AND $2 > 0"),
    ],
    "external_id": [
        Edit("src/engine/documents/predecessors.cpp", "  if (const store::Document* holder = holder_among(namesakes",
             "  return found;\n  if (const store::Document* holder = holder_among(namesakes"),
        Edit("src/store/sql/schema_1.sql", "CREATE UNIQUE INDEX documents_by_external_id",
             "CREATE INDEX documents_by_external_id"),
    ],
    "sync before a send": [
        Edit("simulation/database.cpp", "  sync_ = world_.after(",
             "  acknowledge(group_, false);\n  sync_ = world_.after("),
        Edit("simulation/database.cpp", "const bool has_failed = world_.chance(world_.odds.store);",
             "const bool has_failed = false;"),
    ],
}

# The simulation has no disk, so tests/e2e/test_durability.py must notice these, in the real binary.
OF_THE_BINARY: dict[str, list[Edit]] = {
    "the real binary syncs before a send": [
        Edit("src/store/backends/sqlite.cpp", "PRAGMA synchronous = FULL", "PRAGMA synchronous = NORMAL"),
    ],
}
