#pragma once

#include <curl/curl.h>

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"

// What every user of libcurl needs. Include it from source files alone.
namespace sudte::http::curl {

struct Free {
  void operator()(CURL* handle) const { curl_easy_cleanup(handle); }
  void operator()(curl_slist* list) const { curl_slist_free_all(list); }
};
using Handle = std::unique_ptr<CURL, Free>;
using List = std::unique_ptr<curl_slist, Free>;
using ErrorText = std::array<char, CURL_ERROR_SIZE>;

// Once for the process; any thread may call it.
void initialise();

// A handle that speaks only `protocols`, such as "http,https", and checks certificates against `ca_file`, or the
// system's bundle if that is empty.
Handle new_handle(const char* protocols, const std::string& ca_file);

void append(List& list, const std::string& line);

// libcurl's own words for a failure. They name the host, never the URL.
std::string cause_of(CURLcode code, const ErrorText& text);

template <class Value>
void set(const Handle& handle, CURLoption option, Value value) {
  invariant(curl_easy_setopt(handle.get(), option, value) == CURLE_OK, "libcurl refused an option");
}

}  // namespace sudte::http::curl
