#include "base/os/interruption.h"

#include <atomic>
#include <csignal>
#include <thread>

#include <semaphore.h>
#include <unistd.h>

namespace odori {
namespace {

// A handler may do next to nothing, so it wakes a thread that does the work.
sem_t interruption;
std::atomic<int> interrupting_signal = 0;

void note_signal(int signal) {
  interrupting_signal = signal;
  sem_post(&interruption);
  // The thread that wrote to a closed pipe would otherwise go on, and complain of it.
  while (signal == SIGPIPE && interrupting_signal != 0) pause();
}

void await_interruption() {
  while (sem_wait(&interruption) != 0) {
  }
  run_cleanups();
  std::signal(interrupting_signal, SIG_DFL);
  std::raise(interrupting_signal);
}

}  // namespace

void clean_up_on_interruption() {
  sem_init(&interruption, 0, 0);
  std::thread(await_interruption).detach();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    // nohup asks for a hang-up to be ignored.
    if (std::signal(signal, note_signal) == SIG_IGN && signal != SIGINT) std::signal(signal, SIG_IGN);
  }
}

}  // namespace odori
