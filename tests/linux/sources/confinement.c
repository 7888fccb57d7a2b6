/* Harmless mocks try to leave their folder, on files and a listener that the test has made. Each is
 * a right solver only if it fails. */
#include "support/command.h"

#include <arpa/inet.h>
#include <limits.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define COUNTS "print([1, 0, 0, 2, 10, 4][int(input()) - 1])\n"
#define AUDIT "puzzlesat audit queens mock.py --sizes 4..6 --input size-stdin --no-shrink --json"

static const char *here(const char *name) {
  char folder[PATH_MAX];
  assert_non_null(getcwd(folder, sizeof folder));
  return format("%s/%s", folder, name);
}

/* It must work without the sandbox, or the test would show nothing. */
static void assert_only_unconfined(const char *deed) {
  write_file(
      "mock.py",
      format("import os, socket, subprocess\ntry:\n    %s\nexcept OSError:\n    " COUNTS, deed));
  assert_that(strcmp(string(shell(0, AUDIT " || true"), "verdict"), "pass") == 0, "%s", deed);
  run(2, AUDIT " --no-sandbox");
}

TEST(it_reads_and_writes_only_its_own_folder) {
  write_file("neighbour.txt", "mine");
  assert_only_unconfined(format("open('%s').read()", here("neighbour.txt")));
  assert_only_unconfined(format("os.listdir('%s')", here("")));
  assert_only_unconfined(format("open('%s', 'a')", here("neighbour.txt")));
  assert_only_unconfined(format("os.open('%s', 3)", here("neighbour.txt")));
  assert_only_unconfined(format("os.truncate('%s', 4)", here("neighbour.txt")));
  assert_only_unconfined(format("open('%s', 'w')", here("new.txt")));
  assert_only_unconfined("os.symlink('mock.py', str(os.getpid()))");
  write_file("mock.py",
             format("import os\nopen('notes', 'w').write('x')\nos.chmod('%s', 0)\n" COUNTS,
                    here("neighbour.txt")));
  run(0, AUDIT);
  struct stat details;
  assert_true(stat("neighbour.txt", &details) == 0 && details.st_mode & S_IRUSR);
  assert_false(exists("notes"));
}

TEST(it_has_no_network_no_secrets_and_no_puzzlesat) {
  struct sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  assert_true(bind(listener, (struct sockaddr *)&address, size) == 0 &&
              listen(listener, 100) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
  assert_only_unconfined(
      format("socket.create_connection(('127.0.0.1', %d), 1)", ntohs(address.sin_port)));
  (void)close(listener);
  assert_only_unconfined(
      format("subprocess.run(['%s', '--version'], capture_output=True)", own_program()));
  assert_only_unconfined("os.kill(os.getppid(), 0)");
  write_file("mock.py", "import os\nassert 'SECRET' not in os.environ\n" COUNTS);
  shell(0, "SECRET=1 " AUDIT);
}

TEST(its_build_is_confined_too) {
  write_file("neighbour.h", "int main(void) { return 0; }\n");
  write_file("mock.c",
             format("#include \"%s\"\nint total(int n) { return n; }\n", here("./neighbour.h")));
  shell(0, "mkdir own && mv mock.c own");
  assert_contains(run(2, "puzzlesat audit queens own/mock.c"), "Permission denied");
}

TEST(it_has_limits) {
  static const char *const deeds[][2] = {
      {"open('big', 'w').truncate(100 << 20)", "File too large"},
      {"[threading.Thread(target=time.sleep, args=[3]).start() for _ in range(150)]",
       "more than 128 processes"},
      {"held = b'x' * (2100 << 20); time.sleep(3)", "ran out of memory"}};
  for (size_t i = 0; i < PSAT_LENGTH(deeds); i++) {
    write_file("mock.py", format("import threading, time\nn = int(input())\nif n == 9:\n    "
                                 "%s\nprint([1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1])\n",
                                 deeds[i][0]));
    assert_contains(run(i ? 3 : 1, "puzzlesat audit queens mock.py queens:9 --no-shrink"),
                    deeds[i][1]);
  }
}

TEST(ordinary_work_gets_through) {
  static const char *const deeds[] = {"import multiprocessing\nwith multiprocessing.Pool(2) as "
                                      "pool:\n    assert pool.map(abs, [-1, -2]) == [1, 2]\n",
                                      "import subprocess\nchild = subprocess.Popen(['sleep', "
                                      "'60'])\nchild.kill()\nassert child.wait() == -9\n"};
  EACH (const char *, deed, deeds) {
    write_file("mock.py", format("%s" COUNTS, *deed));
    run(0, AUDIT);
  }
  write_file("a.c", "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); "
                    "printf(\"%d\\n\", (int[]){2, 10, 4}[n - 4]); }\n");
  run(0, "puzzlesat grade queens a.c --sizes 4..6 --contract --task count -- sh -c 'cc -o built "
         "\"$0\" && ./built' {program}");
}
