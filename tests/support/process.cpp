#include "tests/support/process.h"

#include <csignal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files/file_io.h"

namespace odori::test {

Process::Process(const Arguments& command, const Arguments& environment) {
  // A signal that the tests' own parent ignores, as nohup does, must still reach the program.
  Arguments words{"env",
                  "--default-signal",
                  "-u",
                  "DISPLAY",
                  "-u",
                  "WAYLAND_DISPLAY",
                  "-u",
                  "XDG_RUNTIME_DIR",
                  "XDG_DATA_HOME=" + streams_.path().string(),
                  "XDG_CONFIG_HOME=" + streams_.path().string()};
  words.insert(words.end(), environment.begin(), environment.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams_.write("output", "").c_str(), O_WRONLY,
                                   0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams_.write("errors", "").c_str(), O_WRONLY,
                                   0);
  pid_t id = 0;
  if (posix_spawnp(&id, "env", &actions, nullptr, argv.data(), environ) == 0) id_ = id;
  posix_spawn_file_actions_destroy(&actions);
}

Process::~Process() {
  if (!id_) return;
  kill(*id_, SIGTERM);
  waitpid(*id_, nullptr, 0);
}

std::string Process::output_so_far() const {
  return std::string(as_text(read_file(streams_.path() / "output")));
}

void Process::send(int signal) const {
  if (id_) kill(*id_, signal);
}

void Process::crash() {
  send(SIGKILL);
  wait();
}

Outcome Process::wait() {
  int status = 0;
  if (!id_ || waitpid(*id_, &status, 0) < 0) return {};
  id_.reset();
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output_so_far(),
          std::string(as_text(read_file(streams_.path() / "errors")))};
}

Arguments odori_command(Arguments arguments) {
  arguments.insert(arguments.begin(), ODORI_PROGRAM);
  return arguments;
}

}  // namespace odori::test
