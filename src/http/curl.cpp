#include "http/curl.hpp"

namespace sudte::http::curl {

void initialise() {
  static const CURLcode outcome = curl_global_init(CURL_GLOBAL_DEFAULT);
  invariant(outcome == CURLE_OK, "libcurl cannot start");
}

Handle new_handle(const char* protocols, const std::string& ca_file) {
  initialise();
  Handle handle(curl_easy_init());
  invariant(handle != nullptr, "libcurl has no memory");
  set(handle, CURLOPT_PROTOCOLS_STR, protocols);
  set(handle, CURLOPT_NOSIGNAL, 1L);
  set(handle, CURLOPT_TCP_KEEPALIVE, 1L);
  // Otherwise a transfer that times out waits for its name lookup to end.
  set(handle, CURLOPT_QUICK_EXIT, 1L);
  set(handle, CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
  // With a folder of certificates too, libcurl would read the bundle again for each connection.
  set(handle, CURLOPT_CAPATH, static_cast<const char*>(nullptr));
  if (!ca_file.empty()) set(handle, CURLOPT_CAINFO, ca_file.c_str());
  return handle;
}

void append(List& list, const std::string& line) {
  list.reset(curl_slist_append(list.release(), line.c_str()));
  invariant(list != nullptr, "libcurl has no memory");
}

std::string cause_of(CURLcode code, const ErrorText& text) {
  return text.front() == '\0' ? curl_easy_strerror(code) : text.data();
}

}  // namespace sudte::http::curl
