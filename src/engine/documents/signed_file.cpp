#include "engine/documents/signed_file.hpp"

#include "engine/documents/view.hpp"
#include "fiscal/payload.hpp"
#include "signing/jws.hpp"
#include "store/sql/packing.hpp"

namespace sudte::engine {

std::string SignedFile::json() const {
  const std::string jws = is_imported ? content.signature : signing::compact_jws(content.payload, content.signature);
  return fiscal::customer_file(content.payload, jws, seal);
}

Refusable<SignedFile> signed_file_of(store::Connection& db, const store::Document& document, Part part) {
  const lifecycle::State& state = document.state;
  if (part == Part::kInvalidation) {
    if (state.status != lifecycle::Status::kInvalidated)
      return wrong_status("El documento no está invalidado.", document);
    return SignedFile{state.invalidation->generation_code,
                      store::signed_invalidation(db, document),
                      state.invalidation->seal,
                      false,
                      document.establishment,
                      state.invalidation->imported};
  }
  if (!is_deliverable(state)) {
    return wrong_status("Solo se puede entregar un documento sellado o emitido en contingencia.", document);
  }
  SignedFile signed_file{document.generation_code,
                         store::signed_revision(db, document),
                         state.seal,
                         state.status == lifecycle::Status::kInvalidated,
                         document.establishment,
                         document.origin == store::Origin::kImported};
  if (signed_file.content.signature.empty() && !signed_file.is_imported)
    return refuse(Refusal::Kind::kUnavailable, "El documento se está firmando.");
  return signed_file;
}

Task<std::string> render_json(Engine& engine, const SignedFile& signed_file) {
  return offload(engine.executor, [&signed_file] { return signed_file.json(); });
}

Task<Result<std::string>> render_legible(Engine& engine, const Tenant& tenant, const SignedFile& signed_file,
                                         reports::Medium medium, const std::string& download_url) {
  const std::string logo = co_await logo_at(engine, tenant, signed_file.establishment);
  co_return co_await offload(engine.executor, [&] {
    return reports::render_document({store::parse_stored(signed_file.content.payload), signed_file.seal,
                                     signed_file.invalidated, logo, signed_file.is_imported, download_url},
                                    medium, engine.catalogs);
  });
}

}  // namespace sudte::engine
