# The languages that the kit builds and runs. `--languages FILE` takes a file of the same form: an
# entry with a known name changes the keys that it gives, and any other adds a language. Where two
# languages claim a file, the later one wins.
#
#   name             as reports show it
#   extensions       of its source files
#   run              the command that starts the program
# and, where they are needed:
#   compile          the command that builds or checks it; --flags go at its end
#   warm_start       a command that forks the program for a search's rounds, as warm_python.py does;
#                    it gets the words of `run` from {main} on. [] turns that off.
#   package          the Debian package to name when a tool is missing
#   by_hand          the shell command that a student's page gives to build and run it; a word such
#                    as -D* stands for the words of `compile` and `run` that start so
#   code             its name in ICPC packages
#   shebang          it also claims any source whose #! line holds this word, if it is installed
#   environment      variables for both commands
#   locate           arguments that make the tool print its real path, to get past a slow shim
#   helpers          files beside this one that `compile` needs
#   sandbox_paths    what its tools need outside /usr; * is a wildcard
#   compile_seconds  the compiler's CPU time (default 20)
#   time_factor      multiplies the default time limit
#   memory_allowance MiB that its runtime needs besides the program's own memory
#   fallback_flags   tried one at a time after a compile error, unless --flags has a -std=
#   fallback_warning  finds a warning that counts as such an error
#   warning_flags    the warnings that suggest a bug, left out if --flags has -Werror
#   checking_flags   for --sanitize and the checking build
#   strict_flags     further checks for a solution's checking build, which may be slow on large inputs
#   checks_wrong_answers  true if that build is quick enough to try on a wrong answer too
#   uses_neighbours  true if a file is built with those beside it that it names
#   lists_includes   true if `compile` prints the files that it read, as a rule for Make
#   precompiled_header  a header that GCC may read in advance, for sources that start with it
#   library_paths    variables that name folders of the user's own libraries
#   own_path_words   a source that holds one looks for files beside itself, so it is run in place
#   naming           java, if files must be named after their public class
#   main_files       in a folder, the names that mark the main file
#   main_pattern     ... or a regular expression that finds it
#   own_encoding     finds the name of an encoding that a source declares
#   exception        finds the line of stderr that says why the program died
#   traces_end_inside  true if a stack trace gives the innermost call last
#   out_of_memory    texts on stderr that make a crash an MLE
#   out_of_stack     texts on stderr that blame the stack's limit for a crash
#   uncaught         a text on stderr that tells an exception from a checker's status 1
#   thread_died      a text on stderr that shows a crash which leaves the status at 0
#   hints            for a text on stderr, what to tell the user
#
# Commands are lists of words, and no shell is involved. These are replaced:
#   {main}       the main source file          {sources}    every source file
#   {folder}     the folder of the sources     {build}      the folder for what is compiled
#   {entry}      Java's main class             {helpers}    the folder of the helpers
#   {memory}     the memory limit in MiB       {heap}       32 MiB more than that
#   {stack}      --stack-limit in MiB, or 64   {inner_stack}  512 KiB less, in KiB
#   {origin}     the folder that the source came from; none in the sandbox
#   {c_sources}  the C files of a student's C++ program
#   {libraries}  the folders in library_paths; none in the sandbox
#   {kit}        the folder of the kit's own languages.yaml
#   {libexec}    the folder of the kit's helper programs
# A word is repeated for each of several values, and left out if there is none.

- name: C
  code: c
  extensions: [.c]
  package: gcc
  by_hand: "gcc -std=* -O* -D* {sources} -o program -lm && ./program"
  compile: [gcc, -std=gnu17, -O2, -DONLINE_JUDGE, -MD, -MF, "-", "-iquote{origin}",
            "-idirafter{folder}", "-idirafter{libraries}",
            -x, c, "{sources}", -x, none, -o, "{build}/program", -lm, -pthread]
  run: ["{build}/program"]
  fallback_flags: [-std=gnu99]  # C11 removed gets().
  fallback_warning: "implicit declaration of function [^ ]{1,3}gets[^_[:alnum:]]"  # Its pointer would be cut to an int.
  warning_flags: &warnings [-Wreturn-type, -Wuninitialized, -Wmaybe-uninitialized, -Warray-bounds,
                            -Wformat, -Wsequence-point, -Wno-unused-result]
  checking_flags: &checks ["-fsanitize=address,undefined,float-cast-overflow", -fno-sanitize-recover=all, -g1,
                           -fno-omit-frame-pointer, -D_GLIBCXX_ASSERTIONS]
  strict_flags: [-ftrivial-auto-var-init=pattern]
  lists_includes: true
  library_paths: [CPATH, C_INCLUDE_PATH]
  main_pattern: &c_main '(^|[^[:alnum:]_])main[[:space:]]*\('
  exception: 'Assertion .* failed'

- name: C++
  code: cpp
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  package: g++
  by_hand: "g++ -std=* -O* -D* {sources} -o program && ./program"
  compile: [g++, -std=gnu++20, -O2, -DONLINE_JUDGE, -MD, -MF, "-", "-iquote{origin}",
            "-idirafter{folder}", "-idirafter{libraries}",
            -x, c++, "{sources}", -x, c, "{c_sources}", -x, none, -o, "{build}/program", -pthread]
  run: ["{build}/program"]
  # C++20 removed `cin >> pointer`, and C++14 gets(). Much contest code reads its rows with these.
  fallback_flags: [-std=gnu++17, -std=gnu++11, -std=gnu++23]
  warning_flags: *warnings
  checking_flags: *checks
  strict_flags: [-ftrivial-auto-var-init=pattern, -D_GLIBCXX_DEBUG]
  lists_includes: true
  precompiled_header: bits/stdc++.h
  library_paths: [CPATH, CPLUS_INCLUDE_PATH]
  main_pattern: *c_main
  exception: 'what\(\): .*|Assertion .* failed'
  out_of_memory: ["std::bad_alloc"]

- name: Python
  code: python3
  extensions: [.py, .py3]
  package: python3
  by_hand: "python3 {main}"
  compile: [python3, -I, "{helpers}/check_python.py", "{main}", "{build}", "{origin}",
            "{libraries}"]
  run: [python3, -B, "{main}"]
  warm_start: [python3, -B, "{kit}/warm_python.py"]
  locate: &locate_python [-I, -c, "import sys; print(sys.executable, end='')"]
  helpers: [check_python.py]
  time_factor: 3
  memory_allowance: 32
  lists_includes: true
  library_paths: [PYTHONPATH]
  own_path_words: [__file__]
  main_files: &python_mains [__main__.py, main.py]
  main_pattern: &python_main '^if +__name__ *=='
  own_encoding: &python_encoding '^#.*coding[:=][ ]*([-_.[:alnum:]]+)'
  exception: &python_exception '^([[:alnum:]_.]*(Error|Exception|Iteration|Empty)(: .*)?)$'
  traces_end_inside: true
  out_of_memory: ["\nMemoryError"]
  uncaught: Traceback (most recent call last)
  thread_died: Exception in thread
  hints: &python_hints
    "Missing parentheses in call to": &python2 this is Python 2, which is not supported
    "[Python 2]": *python2
    "name 'raw_input' is not defined": *python2
    "name 'xrange' is not defined": *python2

- name: PyPy
  code: python3
  extensions: [.pypy]
  shebang: pypy
  package: pypy3
  by_hand: "pypy3 {main}"
  compile: [pypy3, -I, "{helpers}/check_python.py", "{main}", "{build}", "{origin}", "{libraries}"]
  run: [pypy3, -B, "{main}"]
  # Its young generation would otherwise follow the size of the processor's cache.
  environment: [PYPY_GC_NURSERY=4MB]
  locate: *locate_python
  helpers: [check_python.py]
  sandbox_paths: [/etc/pypy3*]
  time_factor: 3
  memory_allowance: 128
  lists_includes: true
  library_paths: [PYTHONPATH]
  own_path_words: [__file__]
  main_files: *python_mains
  main_pattern: *python_main
  own_encoding: *python_encoding
  exception: *python_exception
  traces_end_inside: true
  out_of_memory: ["\nMemoryError"]
  uncaught: Traceback (most recent call last)
  thread_died: Exception in thread
  hints: *python_hints

- name: Java
  code: java
  extensions: [.java]
  package: default-jdk-headless
  by_hand: "javac -encoding UTF-8 -d . {sources} && java -Xss* -D* {entry}"
  compile: [javac, "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
            -encoding, UTF-8, "-proc:none", -cp, "{build}", -d, "{build}", "{sources}"]
  # Java starts in 64 ms. An archive of its classes would save 1 ms, and -XX:TieredStopAtLevel=1 9 ms,
  # but that turns off the compiler which a judge uses for hot loops.
  # The young generation comes on top of the limit, so that one array can fill all of it.
  run: [java, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=2", "-Xms{heap}m",
        "-Xmx{heap}m", -Xmn32m, "-Xss{stack}m", -DONLINE_JUDGE=true,
        -cp, "{build}", "{entry}"]
  sandbox_paths: [/etc/java*]
  time_factor: 3
  memory_allowance: 128
  naming: java
  main_files: [Main.java]
  main_pattern: 'void[[:space:]]+main[[:space:]]*\('
  exception: &java_exception '^Exception in thread "[^"]*" (.*)'
  out_of_memory: &java_memory [java.lang.OutOfMemoryError]
  out_of_stack: &java_stack [java.lang.StackOverflowError]
  uncaught: Exception in thread
  thread_died: Exception in thread
  hints:
    "Main method not found": the class needs 'public static void main(String[] args)'
    "illegal character: '\\ufffd'": the file is not UTF-8, but perhaps Windows-1252; save it as UTF-8
    "Main method is not static": main must be static

- name: Kotlin
  code: kotlin
  extensions: [.kt]
  package: kotlin
  by_hand: "kotlinc {sources} -include-runtime -d program.jar && java -Xss* -D* -jar program.jar"
  compile: [kotlinc, "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
            -nowarn, "{sources}", -include-runtime, -d, "{build}/program.jar"]
  run: [java, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=2", "-Xms{heap}m",
        "-Xmx{heap}m", -Xmn32m, "-Xss{stack}m", -DONLINE_JUDGE=true,
        -jar, "{build}/program.jar"]
  sandbox_paths: [/etc/java*]
  compile_seconds: 60
  time_factor: 3
  memory_allowance: 128
  main_pattern: 'fun[[:space:]]+main[[:space:]]*\('
  exception: *java_exception
  out_of_memory: *java_memory
  out_of_stack: *java_stack
  uncaught: Exception in thread
  thread_died: Exception in thread

- name: Rust
  code: rust
  extensions: [.rs]
  package: rustc
  by_hand: "rustc --edition=* -O* {main} -o program && ./program"
  compile: [rustc, --edition=2021, -O, -Awarnings, --crate-name, program, "{main}", -o,
            "{build}/program"]
  run: ["{build}/program"]
  main_files: [main.rs]
  main_pattern: 'fn[[:space:]]+main[[:space:]]*\('
  uses_neighbours: true
  checking_flags: [-Coverflow-checks=on, -Cdebug-assertions=on]
  checks_wrong_answers: true
  # From Rust 1.73 on, the message is on the line after the place.
  exception: "panicked at ('.*|.*:\n.*)"
  out_of_memory: [memory allocation of]
  hints:
    "unresolved import": &cargo >-
      if that is a crate, paste its code in, since the kit builds with rustc alone and reads no Cargo.toml
    "or crate `": *cargo
    "undeclared crate": *cargo
    "find crate for": *cargo

- name: Go
  code: go
  extensions: [.go]
  package: golang-go
  by_hand: "go run {sources}"
  compile: [go, build, -o, "{build}/program", "{sources}"]
  run: ["{build}/program"]
  environment: ["GOCACHE={build}/.cache", "GOPATH={build}/.path", GO111MODULE=off, GOENV=off,
                GOTOOLCHAIN=local, CGO_ENABLED=0, GOMAXPROCS=2, "GOMEMLIMIT={memory}MiB"]
  compile_seconds: 60  # From Go 1.20 on, this includes the standard library.
  memory_allowance: 16
  main_pattern: 'func[[:space:]]+main[[:space:]]*\('
  exception: '^(panic: .*|fatal error: .*)'
  out_of_memory: [out of memory]
  uncaught: "[running]:"

- name: JavaScript
  code: javascript
  extensions: [.js, .cjs]
  uses_neighbours: true
  package: nodejs
  by_hand: "node --stack-size=* {main}"
  compile: [node, --check, "{main}"]
  run: [node, "--max-old-space-size={heap}", --max-semi-space-size=8,
        "--stack-size={inner_stack}", "{main}"]
  time_factor: 3
  memory_allowance: 96
  own_path_words: [__dirname]
  main_files: [main.js, index.js]
  exception: '^([[:alnum:]]*Error(: .*)?)$'
  out_of_memory: [heap out of memory, Array buffer allocation failed]
  out_of_stack: [Maximum call stack size exceeded]
  uncaught: "\n    at "

- name: JavaScript module
  code: javascript
  extensions: [.mjs]
  uses_neighbours: true
  package: nodejs
  by_hand: "node --stack-size=* {main}"
  compile: [node, --check, "{main}"]
  run: [node, "--max-old-space-size={heap}", --max-semi-space-size=8,
        "--stack-size={inner_stack}", "{main}"]
  time_factor: 3
  memory_allowance: 96
  own_path_words: [import.meta]
  main_files: [main.mjs, index.mjs]
  exception: '^([[:alnum:]]*Error(: .*)?)$'
  out_of_memory: [heap out of memory, Array buffer allocation failed]
  out_of_stack: [Maximum call stack size exceeded]
  uncaught: "\n    at "

- name: Pascal
  code: pascal
  extensions: [.pas, .pp]
  package: fp-compiler
  by_hand: "fpc -O* -S* -d* -oprogram {main} && ./program"
  compile: [fpc, -O2, -Sg, -XS, -v0e, -l-, -dONLINE_JUDGE, "-Fu{folder}", "-FE{build}", -oprogram,
            "{main}"]
  run: ["{build}/program"]
  sandbox_paths: [/etc/fpc*]
  main_pattern: '^[[:space:]]*[Pp][Rr][Oo][Gg][Rr][Aa][Mm][[:space:]]'
  exception: 'Runtime error [0-9]+'
  out_of_memory: [Runtime error 203]

- name: "C#"
  code: csharp
  extensions: [.cs]
  package: mono-mcs
  by_hand: "mcs -define:* -r:* -out:program.exe {sources} && mono program.exe"
  compile: [mcs, -optimize+, "-define:ONLINE_JUDGE", "-codepage:utf8", "-r:System.Numerics",
            "-out:{build}/program.exe", "{sources}"]
  run: [mono, "{build}/program.exe"]
  environment: [MONO_DISABLE_SHARED_AREA=1]
  sandbox_paths: [/etc/mono]
  time_factor: 2
  memory_allowance: 64
  main_pattern: '[[:space:]]Main[[:space:]]*\('
  exception: '^(System\.[[:alnum:].]*Exception.*)'
  out_of_memory: [System.OutOfMemoryException]
  uncaught: "Unhandled Exception:"

- name: Checktestdata  # Only for validators.
  extensions: [.ctd]
  compile: ["{libexec}/maze-checktestdata", --check, "{main}"]
  run: ["{libexec}/maze-checktestdata", "{main}"]
