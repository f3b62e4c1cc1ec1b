## Help. An argument is help-COMMAND-ARGUMENT, or help-any-ARGUMENT where commands share it

help-baem = Test sets, fuzzing and a judge for BOJ 3190 (뱀), the snake simulation
help-baem-examples = Exit status: 0 all is well, 1 the thing examined is at fault, 2 wrong usage or baem itself failed.
heading-running = Running
heading-class = Grades
help-any-locale = The language of the messages [default: BAEM_LOCALE, or else the system's]
help-any-ties = Admit turns that share one X; all of them apply, in order
help-any-jobs = How many things to do at once [default: the number of cores]
help-any-language = Use this language where it fits (pypy for .py) or where the extension names none
help-any-cmd = Run this command instead; { "{" }file{ "}" } is a copy of the submission, or else it comes last
help-any-languages = A JSON file that overrides or adds languages (see `baem languages`)
help-any-strict = Refuse what BOJ would refuse, instead of running it with a note
help-any-time-limit = CPU seconds a test, before each language's extra
help-any-memory-limit = Memory in MiB, before each language's extra
help-any-require-sandbox = Fail unless every protection of the sandbox is available
help-any-allow-read = Let compilers and programs read this too
help-any-cold = Start a fresh process for every game, also while searching
help-any-no-edits = Do not try edits to find the faulty line, which saves some seconds a file
help-any-no-cache = Compile and judge afresh, and keep nothing

## baem gen

help-gen = Write a test set, or print one game
help-gen-examples =
    Examples:
      baem gen                                  the default set, into testset/
      baem gen --recipe thorough --seed 7 --out big
      baem gen --scenario tail-hit --side 6     one game, to stdout
      baem gen --against wrong/
      baem gen --scenario wander --count 50 --out wander
help-gen-out = The folder to write to [default: testset]
help-gen-recipe = default, quick, thorough, or a JSON file
help-gen-seed = The same seed gives the same bytes
help-gen-scenario = Make games of one kind instead of following a recipe
help-gen-count = How many games of the scenario
help-gen-side = The board side for the scenario
help-gen-size = Choose the strongest N tests, from 3 to 1000; with a recipe of groups, N in all
help-gen-against = Add tests until the wrong programs in these files or folders are rejected
help-gen-games = With --against, try at most this many games on each program, for each group [default: the whole sweep]
help-gen-list = List the recipes and scenarios

## baem solve

help-solve = Print the answer to an input
help-solve-examples =
    Examples:
      baem solve testset/01-sample-1.in
      baem gen --scenario spiral | baem solve --solver reference
      baem solve --mistake apple-stays game.txt
help-solve-file = An input as pasted or saved (- is standard input), or a folder of inputs to write the answers into
help-solve-solver = Which solver answers
help-solve-mistake = Behave as a program with this mistake would (see `baem mistakes`)

## baem validate

help-validate = Check inputs and answers as strictly as a judge's validator
help-validate-examples =
    Examples:
      baem validate testset
      baem validate a.in b.in b.out
      baem gen --scenario tied-turns | baem validate --ties -
help-validate-paths = Inputs, answers (.out, .ans) or folders of both; - is standard input

## baem audit

help-audit = Measure how strong a test set is, ours or anyone's
help-audit-examples =
    Examples:
      baem audit testset
      baem audit my-tests --fill my-tests     add the tests that close its gaps
      baem audit big --subset small           copy few tests with the same kills
      baem audit my-tests --json -
help-audit-dir = A folder of *.in files, with .out, .ans or no answers
help-audit-json = Also write the report as JSON; - writes it to stdout in place of the text
help-audit-html = Also write a page that shows each test, what it is there for, and its replay
help-audit-verbose = List every situation that is missed
help-audit-fill = Write the few tests that close the gaps into this folder
help-audit-subset = Write a small subset with the same kills, bounds and endings into this folder

## baem judge

help-judge = Judge source files or folders of them, and explain each rejection
help-judge-examples =
    Examples:
      baem judge 뱀.py
      baem judge submissions/ --html report.html
      baem judge . --discover --junit junit.xml
      baem judge main.cpp --tests testset --all --sanitize
      baem judge --cmd 'ruby { "{" }file{ "}" }' snake.rb

    Files under accepted/, wrong_answer/, time_limit_exceeded/ and the like must get that verdict.
help-judge-paths = Source files, or folders and zips to search
help-judge-tests = A folder of tests [default: the built-in default set]
help-judge-discover = Judge only this problem's files, found by number or title
help-judge-exclude = Leave out paths that match
help-judge-list = Only show which files would be judged, and why the others would not
help-judge-patterns = Judge only paths that match; * also crosses folders
help-judge-only = Judge only the submissions named in this list, as from `git diff -z --name-only`
help-judge-shard = Judge only the K-th of N equal parts of the submissions, from 1
help-judge-all = Run every test, also after a failure; solutions with declared verdicts get a matrix, also in --csv and --html
help-judge-deep = Play every further game after the tests, and let a failure count also with --tests
help-judge-add-tests = Save each further game that a program fails into the folder of --tests
help-judge-games = How many further games follow the tests, for each group; 0 for none [default: 4000; all with --deep and on a patch]
help-judge-ties = Add games with tied turns, and say how the program treats them
help-judge-sanitize = Also run C and C++ with ASan, UBSan and library assertions; findings are warnings
help-judge-no-explain = Give verdicts only: no counterexample, no diagnosis, no sanitizer run
help-judge-hints = Stop the help at the counterexample, at its cause, or at the faulty line
help-judge-watch = Judge again whenever a file is saved
help-judge-fix = Also show a verified small patch; --fix=DIR saves each as a file too
help-judge-verbose = List every test with its time and memory; with --list, name every file
help-judge-json = Write a JSON report; - is stdout, in place of the text
help-judge-junit = Write a JUnit XML report
help-judge-html = Write a class report with replays, as one page
help-judge-csv = Write a grade table for a spreadsheet, with a column for each group
help-judge-pages = Write one private page for each member into this folder
help-judge-roster = The members, as CSV or .xlsx, typed or from Moodle, Canvas or GitHub Classroom: shows who is missing, and whose each file is
help-judge-gradebook = Write the roster with scores and feedback filled in, ready to import
help-judge-column = The roster's column that gets the scores, where several could
help-judge-counts = Which of a member's files counts
help-judge-assign = Give a file or a folder to the member with this name, number or account; repeat it for a team
help-judge-settle = Write the open questions into this table (CSV or .xlsx), and read your answers from it
help-judge-web = Where you serve baem's web page; the members' pages link to it
help-doctor = Show which languages and protections work here, and how to install what is missing
help-doctor-examples =
    Examples:
      baem doctor
      baem doctor --language java

## baem run

help-run = Run a program on one input, and show all that it prints beside the right game
help-run-examples =
    Examples:
      baem run 뱀.py small.in
      baem run main.cpp
help-run-file = The source file
help-run-input = The input; - is standard input

## baem stress

help-stress = Search fresh games for a counterexample, then shrink, diagnose and save it
help-stress-examples =
    Examples:
      baem stress 뱀.py
      baem stress main.cpp --seconds 60 --seed 7 --out found
      baem judge main.cpp --tests found
help-stress-file = A source file, or a folder of them
help-stress-seconds = How long to search, for each program
help-stress-games = Stop after this many games
help-stress-seed = The same seed plays the same games [default: a new one, which is printed]
help-stress-out = Where to save a finding, as an .in and .out pair
help-stress-exhaustive = Play every distinct small game, the shortest first, and say how far that got
help-stress-side = With --exhaustive, the largest board

## baem fuzz

help-fuzz = Run cargo fuzz on an unchanged Rust, C or C++ solution, and explain what it finds
help-fuzz-examples =
    Examples:
      baem fuzz main.rs
      baem fuzz main.cpp --seconds 300 --out snake-fuzz
help-fuzz-file = A solution of your own that reads the standard input. It runs without the sandbox
help-fuzz-seconds = How long to search, once the fuzzer is built
help-fuzz-seed = The fuzzer's seed [default: a new one, which is printed]
help-fuzz-out = Keep the crate in this folder, for plain `cargo fuzz` and for CI
help-fuzz-source = A clone of baem, or its Git URL [default: where this baem was built from]

## baem shrink

help-shrink = Reduce an input that a program fails to a small one that it fails in the same way
help-shrink-examples =
    Examples:
      baem shrink 뱀.py big.in > small.in

    The small input goes to stdout, and its explanation to stderr.
help-shrink-file = The source file
help-shrink-input = The failing input; - is standard input
help-shrink-seconds = Settle for the best input once the program has run this long in all
help-shrink-runs = Settle for the best input after this many runs
help-shrink-no-witnesses = Only reduce this input; do not try the known mistakes' witnesses first

## baem replay

help-replay = Show a game second by second, in the terminal or as a web page
help-replay-examples =
    Examples:
      baem replay testset/01-sample-1.in
      baem replay game.in --at 120          one second
      baem replay game.in --play 8          animated, eight seconds a second
      baem replay game.in --html game.html
help-replay-input = The input, as pasted or saved; - is standard input
help-replay-at = Show only this second, or open the page on it
help-replay-events = Show only the seconds with an apple, a turn or the end
help-replay-play = Animate in place on a terminal, at this many game seconds a second
help-replay-window = Show at most this many rows and columns, around the head
help-replay-html = Write one self-contained page instead

## baem export

help-export = Write a package for a real judge
help-export-examples =
    Examples:
      baem export --format icpc-legacy --out snake
      baem export --format icpc-2025 --out snake --author 'Algorithm Club' --license 'cc by'
      baem export --format qingdao --tests testset --out snake.zip
help-export-format = The judge to export for: icpc-legacy (Kattis, DOMjudge), icpc-2025 (BAPCtools), oj (online-judge-tools), boj (BOJ Stack, Polygon), qingdao-problem (a whole problem), or its own name; fuzz writes seeds for cargo fuzz
help-export-out = A new folder, or a file that ends in .zip
help-export-tests = A folder of tests [default: the built-in default set]
help-export-author = The author and rights owner of an ICPC package
help-export-time-limit = The time limit in the package, in seconds [default: that of the recipe, or 1]
help-export-license = The licence of an ICPC package
help-export-no-scores = Make icpc-legacy a pass-fail problem though it has groups, as a pass-fail contest on DOMjudge needs

## baem mistakes

help-mistakes = List the known mistakes, or print the input that exposes one
help-mistakes-examples =
    Examples:
      baem mistakes
      baem mistakes start-cell-unmarked > small.in
help-mistakes-name = Print this mistake's witness to stdout, and what happens on it to stderr
help-statement = Print the problem
help-statement-examples =
    Examples:
      baem statement
      baem statement --locale ko > 뱀.md

## Other commands

help-languages = Print the table of languages, which --languages overrides
help-languages-examples =
    Examples:
      baem languages > mine.json
      baem judge main.cpp --languages mine.json
help-completions = Print a completion script for a shell
help-completions-examples =
    Examples:
      baem completions bash > ~/.local/share/bash-completion/completions/baem
      baem completions fish > ~/.config/fish/completions/baem.fish
help-completions-shell = The shell to complete in

## Values of flags

value-no-such-mistake = no such mistake: `baem mistakes` lists them
value-shard = expected K/N with K from 1 to N, such as 2/4
value-assign = expected PATH=MEMBER, such as in/a.py=20260001
value-web = expected an address that begins with https:// or http://
value-seconds = expected 0.001 to 86400 seconds
