#include "os/console.h"
#include "player/cli/command_line.h"

int main(int argc, char** argv) { return odori::run_command_line(odori::connect_console(argc, argv)); }
