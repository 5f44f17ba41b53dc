// Runs a shell command, and prints {"seconds":..., "peakKib":...} if it succeeds.
//
//   stopwatch COMMAND
//
// Node cannot read a child's peak memory, and takes milliseconds to fork.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: stopwatch COMMAND\n", stderr);
    return 2;
  }
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(STDERR_FILENO, STDOUT_FILENO);  // standard output is for the result alone
    execl("/bin/sh", "sh", "-c", argv[1], nullptr);
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) return 1;
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;  // bytes there, KiB elsewhere
#endif
  std::printf("{\"seconds\":%.6f,\"peakKib\":%ld}\n", taken.count(), usage.ru_maxrss);
  return 0;
}
