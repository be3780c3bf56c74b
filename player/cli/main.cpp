#include "base/os/console.h"
#include "base/os/interruption.h"
#include "player/cli/command_line.h"

int main(int argc, char** argv) {
  const std::vector<std::string> arguments = odori::connect_console(argc, argv);
  odori::clean_up_on_interruption();
  return odori::run_command_line(arguments);
}
