#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "support/child_process.hpp"
#include "support/temporary_folder.hpp"

namespace sudte::test {

// A certificate authority that lives as long as one test.
class Authority {
 public:
  Authority() { make("authority", {}); }

  std::string file() const { return folder_.path() / "authority.crt"; }

  // A PEM file with a server's certificate and key. `name` is like "IP:127.0.0.1" or "DNS:example.com".
  std::string issue(std::string_view name = "IP:127.0.0.1") const {
    make("server", {"-CA", file(), "-CAkey", folder_.path() / "authority.key", "-addext", "basicConstraints=CA:FALSE",
                    "-addext", concat("subjectAltName=", name)});
    folder_.write("server.pem", *read_file(folder_.path() / "server.crt") + *read_file(folder_.path() / "server.key"));
    return folder_.path() / "server.pem";
  }

 private:
  void make(std::string_view role, const std::vector<std::string>& options) const {
    const std::string stem = folder_.path() / role;
    ChildProcess key({"openssl", "ecparam", "-genkey", "-name", "prime256v1", "-out", stem + ".key"});
    invariant(key.wait(), "openssl made no key");
    std::vector<std::string> command{"openssl", "req", "-x509", "-subj", concat("/CN=", role)};
    command.insert(command.end(), {"-key", stem + ".key", "-out", stem + ".crt"});
    command.insert(command.end(), options.begin(), options.end());
    invariant(ChildProcess(command).wait(), "openssl made no certificate");
  }

  TemporaryFolder folder_;
};

}  // namespace sudte::test
