#include "base/os/child_program.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace odori {

namespace {

// The process keeps its number until it is reaped, so that no other can be ended in its place.
void await_end(intptr_t process) {
  siginfo_t end{};
  while (waitid(P_PID, static_cast<id_t>(process), &end, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
  }
}

}  // namespace

ChildProgram::ChildProgram(const std::vector<std::string>& words, const std::filesystem::path& log) {
  std::vector<char*> pointers(words.size() + 1);
  for (size_t index = 0; index < words.size(); ++index)
    pointers[index] = const_cast<char*>(words[index].c_str());  // They are only read.

  // Unlike a pipe, a socket can be written to without a signal if the other end has gone.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT,
                                   S_IRUSR | S_IWUSR);
  pid_t id = 0;
  int failure = 0;
  cleanup_.emplace(
      [&] {
        failure = posix_spawnp(&id, pointers[0], &actions, nullptr, pointers.data(), environ);
        if (failure == 0) process_ = id;
      },
      [this] {
        if (process_ != -1 && kill(static_cast<pid_t>(process_), SIGKILL) == 0) await_end(process_);
      });
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (failure != 0) {
    close(ends[1]);
    throw std::system_error(failure, std::generic_category());
  }
  input_ = ends[1];
}

ChildProgram::~ChildProgram() {
  if (process_ == -1) return;
  kill(static_cast<pid_t>(process_), SIGKILL);
  finish();
}

bool ChildProgram::write(std::span<const uint8_t> bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = send(static_cast<int>(input_), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    bytes = bytes.subspan(std::max<ssize_t>(sent, 0));
  }
  return true;
}

bool ChildProgram::finish() {
  if (process_ == -1) return false;
  close(static_cast<int>(std::exchange(input_, -1)));
  await_end(process_);
  cleanup_.reset();
  int status = 0;
  waitpid(static_cast<pid_t>(std::exchange(process_, -1)), &status, 0);
  return status == 0;
}

}  // namespace odori
