#pragma once

#include <string>
#include <string_view>

// Pure: no name is looked up. An IPv6 address may have brackets, and an IPv4 address any spelling that a resolver
// takes, such as 2130706433, 0177.1 or 0x7f.0.0.1.
namespace sudte::http {

// 127.0.0.0/8, ::1, localhost and the names under it.
bool is_loopback_host(std::string_view host);

// Whether the Internet routes to this IP address. False for a text that is not one.
bool is_public_address(std::string_view address);

// A public address, or a name that may stand for one: only the address dialled can tell for certain.
bool is_public_host(std::string_view host);

// Where this machine reaches a server that listens on HOST:PORT. For every interface, that is 127.0.0.1.
std::string local_address(std::string_view listen);

}  // namespace sudte::http
