#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "base/text.hpp"

namespace sudte::test {

// Debian's own Python, which sees its python3-* packages.
inline constexpr const char* kPython = "/usr/bin/python3";

// A program whose standard output the test reads. It is killed when this is destroyed, and its standard input ends
// when the test does, however that happens.
class ChildProcess {
 public:
  explicit ChildProcess(std::vector<std::string> command) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    invariant(pipe2(input_.data(), O_CLOEXEC) == 0 && pipe2(output_.data(), O_CLOEXEC) == 0, "no pipe");

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input_[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output_[1], STDOUT_FILENO);
    const int error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    invariant(error == 0, concat("cannot start ", command[0]));
    posix_spawn_file_actions_destroy(&actions);
    close(input_[0]);
    close(output_[1]);
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() {
    if (id_ != 0) {
      kill(id_, SIGKILL);
      wait();
    }
    close(input_[1]);
    close(output_[0]);
  }

  pid_t id() const { return id_; }

  // Empty once the program has ended.
  std::string read_line() {
    std::string line;
    for (char c = 0; read(output_[0], &c, 1) == 1 && c != '\n';) line += c;
    return line;
  }

  // Whether it ended well.
  bool wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return status == 0;
  }

 private:
  pid_t id_ = 0;
  std::array<int, 2> input_{};
  std::array<int, 2> output_{};
};

}  // namespace sudte::test
