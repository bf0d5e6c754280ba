#include "http/address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "base/text.hpp"

namespace sudte::http {
namespace {

// IPv4 is held as its IPv4-mapped IPv6 address.
using Ip = __uint128_t;

struct Network {
  Ip first;
  unsigned prefix_bits;

  constexpr bool holds(Ip ip) const { return (ip ^ first) >> (128 - prefix_bits) == 0; }
};

constexpr Ip from_ipv4(uint32_t address) { return Ip{0xFFFF} << 32U | address; }

constexpr Network ipv4(uint32_t a, uint32_t b, uint32_t c, unsigned prefix_bits) {
  return {from_ipv4(a << 24U | b << 16U | c << 8U), 96 + prefix_bits};
}

constexpr Network ipv6(uint32_t a, uint32_t b, unsigned prefix_bits) { return {Ip{a << 16U | b} << 96U, prefix_bits}; }

constexpr Network kIpv4 = ipv4(0, 0, 0, 0);
constexpr Network kIpv4Loopback = ipv4(127, 0, 0, 8);
constexpr Ip kIpv6Loopback = 1;
constexpr Network kIpv6Unicast = ipv6(0x2000, 0, 3);  // Leaves out link-local, unique local and multicast.
constexpr Network kNat64 = ipv6(0x64, 0xFF9B, 96);
constexpr Network kSixToFour = ipv6(0x2002, 0, 16);

constexpr std::array kSpecialPurpose{
    ipv4(0, 0, 0, 8),          // This network
    ipv4(10, 0, 0, 8),         // Private
    ipv4(100, 64, 0, 10),      // Carrier-grade NAT
    kIpv4Loopback,             //
    ipv4(169, 254, 0, 16),     // Link-local
    ipv4(172, 16, 0, 12),      // Private
    ipv4(192, 0, 0, 24),       // Protocol assignments
    ipv4(192, 0, 2, 24),       // Documentation
    ipv4(192, 88, 99, 24),     // 6to4 relays
    ipv4(192, 168, 0, 16),     // Private
    ipv4(198, 18, 0, 15),      // Benchmarks
    ipv4(198, 51, 100, 24),    // Documentation
    ipv4(203, 0, 113, 24),     // Documentation
    ipv4(224, 0, 0, 3),        // Multicast, reserved and broadcast
    ipv6(0x2001, 0, 23),       // Protocol assignments, Teredo among them
    ipv6(0x2001, 0x0DB8, 32),  // Documentation
    ipv6(0x3FFF, 0, 20),       // Documentation
};

constexpr std::array<std::string_view, 5> kLocalDomains{"localhost", "localdomain", "local", "internal", "home.arpa"};

// Lower case, with no brackets and no final dot.
std::string bare_host(std::string_view host) {
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.ends_with('.')) host.remove_suffix(1);
  return lower_case(host);
}

std::optional<Ip> parse_ip(const std::string& host) {
  // inet_aton() would stop at a space or a NUL and ignore the rest.
  if (host.find_first_not_of("0123456789abcdefx.:") != std::string::npos) return std::nullopt;
  if (in_addr address{}; inet_aton(host.c_str(), &address) != 0) return from_ipv4(ntohl(address.s_addr));
  std::array<uint8_t, 16> bytes{};
  if (inet_pton(AF_INET6, host.c_str(), bytes.data()) != 1) return std::nullopt;
  Ip ip = 0;
  for (const uint8_t byte : bytes) ip = ip << 8U | byte;
  return ip;
}

bool is_public(Ip ip) {
  // These two deliver to the IPv4 address that they embed.
  if (kNat64.holds(ip)) ip = from_ipv4(static_cast<uint32_t>(ip));
  if (kSixToFour.holds(ip)) ip = from_ipv4(static_cast<uint32_t>(ip >> 80U));
  return (kIpv4.holds(ip) || kIpv6Unicast.holds(ip)) &&
         std::ranges::none_of(kSpecialPurpose, [ip](Network network) { return network.holds(ip); });
}

bool is_under(std::string_view name, std::string_view domain) {
  return name == domain || name.ends_with(concat(".", domain));
}

}  // namespace

bool is_loopback_host(std::string_view host) {
  const std::string bare = bare_host(host);
  if (const auto ip = parse_ip(bare)) return *ip == kIpv6Loopback || kIpv4Loopback.holds(*ip);
  return is_under(bare, "localhost");
}

bool is_public_address(std::string_view address) {
  const auto ip = parse_ip(bare_host(address));
  return ip && is_public(*ip);
}

bool is_public_host(std::string_view host) {
  const std::string bare = bare_host(host);
  if (const auto ip = parse_ip(bare)) return is_public(*ip);
  // A name of one label is found only on the local network, and no top-level domain is a number.
  const size_t last_dot = bare.rfind('.');
  return last_dot != std::string::npos && last_dot + 1 < bare.size() && !all_digits(bare.substr(last_dot + 1)) &&
         bare.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos &&
         std::ranges::none_of(kLocalDomains, [&](std::string_view domain) { return is_under(bare, domain); });
}

std::string local_address(std::string_view listen) {
  listen = trimmed(listen);
  const std::string_view host = listen.substr(0, listen.rfind(':'));
  const auto ip = parse_ip(bare_host(host));
  const bool is_every_interface = host.empty() || ip == Ip{0} || ip == from_ipv4(0);
  return concat(is_every_interface ? "127.0.0.1" : host, listen.substr(host.size()));
}

}  // namespace sudte::http
