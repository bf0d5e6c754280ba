#include "store/tables/imported_files.hpp"

#include "base/bytes.hpp"
#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

constexpr size_t kBytesPerFilePiece = size_t{128} << 10U;

}  // namespace

PackedFile pack_file(std::string_view bytes) {
  PackedFile file{hex(sha256(bytes))};
  for (size_t at = 0; at < bytes.size(); at += kBytesPerFilePiece) {
    file.pieces.push_back(pack(bytes.substr(at, kBytesPerFilePiece)));
    file.pieces.back().shrink_to_fit();
  }
  return file;
}

void keep_file(Connection& db, ScopeId scope, const PackedFile& file) {
  if (db.number("SELECT 1 FROM imported_files WHERE scope = $1 AND digest = $2 AND piece = 0", {scope, file.digest}) >
      0) {
    return;
  }
  for (size_t piece = 0; piece < file.pieces.size(); ++piece) {
    db.execute("INSERT INTO imported_files (scope, digest, piece, content) VALUES ($1, $2, $3, $4)",
               {scope, file.digest, piece, Blob{file.pieces[piece]}});
  }
}

std::string imported_file(Connection& db, ScopeId scope, std::string_view digest) {
  std::string bytes;
  for (const std::string& piece :
       db.all("SELECT content FROM imported_files WHERE scope = $1 AND digest = $2 ORDER BY piece", {scope, digest},
              &Row::blob)) {
    bytes += unpack(piece);
  }
  if (hex(sha256(bytes)) != digest) throw Unavailable("an imported file is missing or damaged");
  return bytes;
}

}  // namespace sudte::store
