#pragma once

#include <libpq-fe.h>

#include <string>
#include <vector>

#include "store/sql/connection.hpp"

// Values on their way to and from libpq.
namespace sudte::store {

// Numbers and text travel as text, so that the server may infer any type for them. The buffers are reused.
class PostgresParams {
 public:
  // Blobs are borrowed.
  void assign(Params params);
  // Queues the prepared statement, and asks for its rows in binary.
  bool send(PGconn* handle, const std::string& statement) const;
  // About what that puts on the wire.
  size_t bytes() const { return bytes_; }

 private:
  std::vector<std::string> texts_;
  std::vector<const char*> values_;
  std::vector<int> sizes_;
  std::vector<int> binary_;
  size_t bytes_ = 0;
};

// A row of a binary result. It reads integers, whole numerics, booleans, text and bytes.
class PostgresRow final : public Row {
 public:
  PostgresRow(const PGresult* result, int row) : result_(result), row_(row) {}

 private:
  bool null_at(int column) const override { return PQgetisnull(result_, row_, column) != 0; }
  int64_t integer_at(int column) const override;
  std::string text_at(int column) const override;
  std::string blob_at(int column) const override { return std::string(bytes_at(column)); }
  std::string_view bytes_at(int column) const;

  const PGresult* result_;
  int row_;
};

}  // namespace sudte::store
