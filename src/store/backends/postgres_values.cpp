#include "store/backends/postgres_values.hpp"

#include "base/text.hpp"

namespace sudte::store {
namespace {

// From PostgreSQL's pg_type.dat.
constexpr Oid kBoolType = 16;
constexpr Oid kInt8Type = 20;
constexpr Oid kInt2Type = 21;
constexpr Oid kInt4Type = 23;
constexpr Oid kTextType = 25;
constexpr Oid kNumericType = 1700;

// PostgreSQL's text holds no NUL and nothing but UTF-8. An id with such bytes must find no row, rather than fail.
void assign_postgres_text(std::string& target, std::string_view text) {
  const bool valid = is_utf8(text);
  if (valid && text.find('\0') == std::string_view::npos) {
    target = text;
    return;
  }
  target.clear();
  for (const char& byte : text) {
    const bool fits = byte != '\0' && (valid || static_cast<unsigned char>(byte) < 0x80);
    target += fits ? std::string_view(&byte, 1) : "\uFFFD";
  }
}

bool is_integer_type(Oid type) {
  return type == kInt8Type || type == kInt4Type || type == kInt2Type || type == kBoolType;
}

int64_t signed_big_endian(std::string_view bytes) {
  uint64_t value = static_cast<unsigned char>(bytes.front()) < 0x80 ? 0 : ~uint64_t{0};
  for (const char byte : bytes) value = value << 8U | static_cast<unsigned char>(byte);
  return static_cast<int64_t>(value);
}

// What SUM gives. In 16-bit words: how many digits, the first one's weight, sign, scale, and digits in base 10,000.
int64_t whole_numeric(std::string_view bytes) {
  const auto word = [&](int64_t index) { return signed_big_endian(bytes.substr(static_cast<size_t>(index) * 2, 2)); };
  int64_t value = 0;
  for (int64_t digit = 0; digit <= word(1); ++digit) {
    if (__builtin_mul_overflow(value, 10'000, &value) ||
        __builtin_add_overflow(value, digit < word(0) ? word(4 + digit) : 0, &value)) {
      throw Unavailable("PostgreSQL: a sum is too large");
    }
  }
  return word(2) == 0 ? value : -value;
}

}  // namespace

void PostgresParams::assign(Params params) {
  if (texts_.size() < params.size()) texts_.resize(params.size());
  values_.assign(params.size(), nullptr);
  sizes_.assign(params.size(), 0);
  binary_.assign(params.size(), 0);
  bytes_ = 64;  // The messages around the values.
  for (size_t index = 0; index < params.size(); ++index) {
    const auto& value = params[index].value;
    std::string_view bytes;
    if (const auto* blob = std::get_if<Blob>(&value)) {
      bytes = blob->bytes.empty() ? "" : blob->bytes;  // A null pointer would be NULL.
      binary_[index] = 1;
    } else if (const auto* number = std::get_if<int64_t>(&value)) {
      bytes = texts_[index].assign(std::to_string(*number));
    } else if (const auto* text = std::get_if<std::string_view>(&value)) {
      assign_postgres_text(texts_[index], *text);
      bytes = texts_[index];
    }
    sizes_[index] = static_cast<int>(bytes.size());
    values_[index] = bytes.data();
    bytes_ += bytes.size() + 6;
  }
}

bool PostgresParams::send(PGconn* handle, const std::string& statement) const {
  return PQsendQueryPrepared(handle, statement.c_str(), static_cast<int>(values_.size()), values_.data(), sizes_.data(),
                             binary_.data(), 1) == 1;
}

std::string_view PostgresRow::bytes_at(int column) const {
  return {PQgetvalue(result_, row_, column), static_cast<size_t>(PQgetlength(result_, row_, column))};
}

int64_t PostgresRow::integer_at(int column) const {
  const std::string_view bytes = bytes_at(column);
  const Oid type = PQftype(result_, column);
  if (bytes.empty()) return 0;
  if (is_integer_type(type)) return signed_big_endian(bytes);
  if (type == kNumericType) return whole_numeric(bytes);
  if (type == kTextType) return parse_integer(bytes).value_or(0);
  throw Unavailable(concat("PostgreSQL: the column ", PQfname(result_, column), " is not an integer"));
}

std::string PostgresRow::text_at(int column) const {
  const Oid type = PQftype(result_, column);
  const bool is_number = (is_integer_type(type) || type == kNumericType) && !null_at(column);
  return is_number ? std::to_string(integer_at(column)) : blob_at(column);
}

}  // namespace sudte::store
