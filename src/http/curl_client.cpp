#include "http/curl_client.hpp"

#include <netdb.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "http/address.hpp"
#include "http/curl.hpp"
#include "http/internal/curl_pool.hpp"
#include "http/internal/heads.hpp"
#include "http/url.hpp"

namespace sudte::http {
namespace {

constexpr size_t kSpareHandles = 512;
constexpr size_t kMaxUrlBytes = 8192;

// One request and its response, as libcurl's callbacks see them.
struct Transfer {
  CurlPool& pool;
  bool public_only = false;
  size_t bytes_allowed = 0;

  Response response;
  bool sending_began = false;
  bool lacked_socket = false;  // For the last address that was tried.
  bool dialled_ipv6 = false;
  std::string stopped_because;  // Set when a callback ends the transfer.
  curl::ErrorText error{};
};

bool is_local_shortage(long error) { return error == EMFILE || error == ENFILE || error == ENOBUFS || error == ENOMEM; }

// A name lookup opens a few descriptors, and so does reading the authorities. Neither says why it failed.
bool lacks_descriptors() {
  std::array<int, 4> opened{};
  bool lacks = false;
  for (int& descriptor : opened) {
    descriptor = ::eventfd(0, EFD_CLOEXEC);
    lacks = lacks || (descriptor < 0 && is_local_shortage(errno));
  }
  for (const int descriptor : opened) {
    if (descriptor >= 0) ::close(descriptor);
  }
  return lacks;
}

bool is_local_failure(CURLcode outcome, const curl::Handle& handle, const Transfer& transfer) {
  long error = 0;
  curl_easy_getinfo(handle.get(), CURLINFO_OS_ERRNO, &error);
  switch (outcome) {
    case CURLE_OUT_OF_MEMORY:
    case CURLE_FAILED_INIT: return true;
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_RESOLVE_PROXY:
      return std::string_view(transfer.error.data()).find("thread failed to start") != std::string_view::npos ||
             lacks_descriptors();
    case CURLE_SSL_CACERT_BADFILE: return lacks_descriptors();
    // EADDRNOTAVAIL means that no port is free. But a machine with no IPv6 address gives it too, whatever the peer
    // does.
    case CURLE_COULDNT_CONNECT:
      return transfer.lacked_socket || is_local_shortage(error) || (error == EADDRNOTAVAIL && !transfer.dialled_ipv6);
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR: return is_local_shortage(error);
    default: return false;
  }
}

std::string address_text(const curl_sockaddr& address) {
  std::array<char, NI_MAXHOST> text{};
  getnameinfo(&address.addr, address.addrlen, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
  return text.data();
}

// The check is made here, on the address itself, since a name can change its answer between two lookups.
curl_socket_t on_dial(void* data, curlsocktype /*purpose*/, curl_sockaddr* address) {
  Transfer& transfer = *static_cast<Transfer*>(data);
  if (transfer.public_only && !is_public_address(address_text(*address))) {
    transfer.stopped_because = "the host's address is not public";
    return CURL_SOCKET_BAD;
  }
  transfer.stopped_because.clear();
  transfer.dialled_ipv6 = transfer.dialled_ipv6 || address->family == AF_INET6;
  const curl_socket_t socket = transfer.pool.open_socket(*address);
  transfer.lacked_socket = socket == CURL_SOCKET_BAD && is_local_shortage(errno);
  if (transfer.lacked_socket) transfer.stopped_because = "cannot open a socket: " + last_system_error();
  return socket;
}

// libcurl comes here a second time when a reused connection dies and it wants to send the request again.
int on_ready_to_send(void* data, char* /*peer*/, char* /*local*/, int /*peer_port*/, int /*local_port*/) {
  Transfer& transfer = *static_cast<Transfer*>(data);
  if (!std::exchange(transfer.sending_began, true)) return CURL_PREREQFUNC_OK;
  transfer.stopped_because = "the connection closed with no response";
  return CURL_PREREQFUNC_ABORT;
}

bool admit_bytes(Transfer& transfer, size_t count) {
  if (count > transfer.bytes_allowed) {
    transfer.stopped_because = "the response is too large";
    return false;
  }
  transfer.bytes_allowed -= count;
  return true;
}

size_t on_header_line(const char* bytes, size_t /*one*/, size_t count, void* data) {
  Transfer& transfer = *static_cast<Transfer*>(data);
  if (!admit_bytes(transfer, count)) return CURL_WRITEFUNC_ERROR;
  const std::string_view line(bytes, count);
  Fields& headers = transfer.response.headers;
  if (line.starts_with("HTTP/")) {
    headers.all.clear();  // Those were a proxy's, or an interim response's.
  } else if (const size_t colon = line.find(':'); colon != std::string_view::npos) {
    headers.add(std::string(line.substr(0, colon)), std::string(trimmed(line.substr(colon + 1))));
  }
  return count;
}

size_t on_body_bytes(const char* bytes, size_t /*one*/, size_t count, void* data) {
  Transfer& transfer = *static_cast<Transfer*>(data);
  if (!admit_bytes(transfer, count)) return CURL_WRITEFUNC_ERROR;
  transfer.response.body.append(bytes, count);
  return count;
}

curl::List header_list(const Fields& headers) {
  curl::List list;
  std::string line;
  for (const auto& [name, value] : headers.all) {
    line.clear();
    append_header(line, name, value);
    curl::append(list, line);
  }
  // With no value, these keep libcurl from adding its own.
  curl::append(list, "Expect:");
  if (!headers.find("Content-Type")) curl::append(list, "Content-Type:");
  return list;
}

void prepare(const curl::Handle& handle, const Post& request, const Url& url, Transfer& transfer) {
  curl::set(handle, CURLOPT_URL, request.url.c_str());
  // A proxy would dial the address in our place, unchecked. An empty text means none; null, the environment's.
  curl::set(handle, CURLOPT_PROXY, request.public_only || is_loopback_host(url.host) ? "" : nullptr);
  curl::set(handle, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
  curl::set(handle, CURLOPT_POSTFIELDS, request.body.data());
  curl::set(handle, CURLOPT_TIMEOUT_MS, static_cast<long>(std::max(request.timeout, Duration::zero()).count()));
  curl::set(handle, CURLOPT_ERRORBUFFER, transfer.error.data());
  curl::set(handle, CURLOPT_CLOSESOCKETDATA, &transfer.pool);
  for (const CURLoption option : {CURLOPT_OPENSOCKETDATA, CURLOPT_PREREQDATA, CURLOPT_HEADERDATA, CURLOPT_WRITEDATA}) {
    curl::set(handle, option, &transfer);
  }
}

}  // namespace

struct CurlClient::State {
  curl::Handle take_handle() {
    if (!spare_handles.empty()) {
      curl::Handle handle = std::move(spare_handles.back());
      spare_handles.pop_back();
      return handle;
    }
    curl::Handle handle = curl::new_handle("http,https", settings.ca_file);
    curl::set(handle, CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    curl::set(handle, CURLOPT_USERAGENT, settings.user_agent.c_str());
    curl::set(handle, CURLOPT_OPENSOCKETFUNCTION, on_dial);
    curl::set(handle, CURLOPT_CLOSESOCKETFUNCTION, CurlPool::close_socket);
    curl::set(handle, CURLOPT_PREREQFUNCTION, on_ready_to_send);
    curl::set(handle, CURLOPT_HEADERFUNCTION, on_header_line);
    curl::set(handle, CURLOPT_WRITEFUNCTION, on_body_bytes);
    return handle;
  }

  void keep_handle(curl::Handle handle) {
    curl::set(handle, CURLOPT_ERRORBUFFER, static_cast<char*>(nullptr));
    if (spare_handles.size() < kSpareHandles) spare_handles.push_back(std::move(handle));
  }

  CurlSettings settings;
  // Two pools, so that a public_only request never gets a connection that was opened without the check.
  std::shared_ptr<CurlPool> any_address;
  std::shared_ptr<CurlPool> public_addresses;
  std::vector<curl::Handle> spare_handles;
};

CurlClient::CurlClient(EventLoop& loop, CurlSettings settings) : state_(new State{std::move(settings)}) {
  state_->any_address = std::make_shared<CurlPool>(loop, state_->settings.warm_connections);
  state_->public_addresses = std::make_shared<CurlPool>(loop, state_->settings.warm_connections);
}

CurlClient::~CurlClient() = default;

Task<Result<Response, NoResponse>> CurlClient::post(Post request) {
  return exchange(Method::kPost, std::move(request));
}

Task<Result<Response, NoResponse>> CurlClient::get(Post request) { return exchange(Method::kGet, std::move(request)); }

Task<Result<Response, NoResponse>> CurlClient::exchange(Method method, Post request) {
  const auto url = request.url.size() <= kMaxUrlBytes ? parse_url(request.url) : std::nullopt;
  if (!url) co_return fail(NoResponse{"the URL is not valid", false});

  CurlPool& pool = request.public_only ? *state_->public_addresses : *state_->any_address;
  Transfer transfer{pool, request.public_only, state_->settings.max_response_bytes};
  const curl::List headers = header_list(request.headers);
  curl::Handle handle = state_->take_handle();
  curl::set(handle, CURLOPT_HTTPHEADER, headers.get());
  prepare(handle, request, *url, transfer);
  if (method == Method::kGet) curl::set(handle, CURLOPT_HTTPGET, 1L);

  const CURLcode outcome = co_await pool.perform(handle.get());
  long status = 0;
  curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &status);
  const bool is_local = outcome != CURLE_OK && is_local_failure(outcome, handle, transfer);
  // A handle remembers its last errno, which would be taken for that of a later failure.
  if (!is_local) state_->keep_handle(std::move(handle));
  if (outcome != CURLE_OK) {
    if (transfer.stopped_because.empty()) transfer.stopped_because = curl::cause_of(outcome, transfer.error);
    co_return fail(NoResponse{std::move(transfer.stopped_because), transfer.sending_began, is_local});
  }
  transfer.response.status = static_cast<int>(status);
  co_return std::move(transfer.response);
}

}  // namespace sudte::http
