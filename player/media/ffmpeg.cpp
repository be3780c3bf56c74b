#include "player/media/ffmpeg.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/file_io.h"
#include "formats/problems.h"
#include "formats/text.h"

namespace odori {

ScratchFolder::ScratchFolder() {
  std::error_code absent;
  std::string name = std::filesystem::temp_directory_path(absent) / "odori-XXXXXX";
  if (!mkdtemp(name.data()))
    throw Error(about_file(name, "cannot be made: " + std::generic_category().message(errno)));
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code gone;
  std::filesystem::remove_all(path_, gone);
}

std::string ffmpeg_file(const std::filesystem::path& path) { return "file:" + path.string(); }

Ffmpeg::Ffmpeg(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-nostdin", "-v", "error", "-xerror", "-y"});
  std::vector<char*> pointers(arguments.size() + 1);
  for (size_t index = 0; index < arguments.size(); ++index) pointers[index] = arguments[index].data();

  // Unlike a pipe, a socket can be written to without a signal if the other end has gone.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw Error("ffmpeg cannot be started: " + std::generic_category().message(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (scratch_ / "log").c_str(), O_WRONLY | O_CREAT,
                                   S_IRUSR | S_IWUSR);
  pid_t id = 0;
  const int failure = posix_spawnp(&id, "ffmpeg", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (failure != 0) {
    close(ends[1]);
    throw Error(failure == ENOENT ? "this needs the ffmpeg program, which was not found; install it"
                                  : "ffmpeg cannot be started: " + std::generic_category().message(failure));
  }
  id_ = id;
  input_ = ends[1];
}

Ffmpeg::~Ffmpeg() {
  if (id_) kill(*id_, SIGKILL);
  wait();
}

// Returns its status.
int Ffmpeg::wait() {
  if (input_ >= 0) close(std::exchange(input_, -1));
  int status = 0;
  if (const std::optional<pid_t> id = std::exchange(id_, {})) {
    while (waitpid(*id, &status, 0) < 0 && errno == EINTR) {
    }
  }
  return status;
}

void Ffmpeg::write(ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) {
      finish();
      throw Error("ffmpeg stopped before the end");
    }
    bytes = bytes.subspan(std::max<ssize_t>(sent, 0));
  }
}

void Ffmpeg::finish() {
  constexpr size_t kLongestQuote = 400;
  if (wait() == 0) return;
  const Bytes log = read_start_of_file(scratch_ / "log", kLongestQuote);
  throw Error("ffmpeg failed" + (log.empty() ? "" : ": " + printable(trim(as_text(log)))));
}

}  // namespace odori
