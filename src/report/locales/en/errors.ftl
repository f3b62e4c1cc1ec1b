## Files and the machine

cause-interrupted = interrupted
cause-system = { $text }
cause-other = { $text }
file-cannot-read = cannot read { $path }
file-cannot-write = cannot write { $path }
file-cannot-write-into = cannot write to { $path }
file-cannot-open = cannot open { $path }
file-not-regular = it is not a regular file
file-exists = { $path } exists, and baem does not overwrite it
file-busy = another baem is writing to { $path }
runner-no-temporary-folder = cannot make a temporary folder
runner-no-scratch-folder = cannot make a scratch folder
runner-cannot-write = cannot write to the temporary folder
runner-no-supervisor = cannot start a supervisor
runner-supervisor-dies = the supervisor keeps dying: see what is killing baem's processes
runner-out-of-memory = the machine is out of memory: lower --jobs
runner-too-busy = the machine is too busy: lower --jobs, or try later
runner-cannot-run = cannot run { $program }
runner-removed = { $path } was removed during the run: run baem again
runner-disk-full = the disk of { $path } is full: free some space, or set TMPDIR to another folder
runner-low-cap = the run failed, and this machine's limit `ulimit -H{ $flag }` may be the cause: raise it from { $found } to at least { $needed }

## Languages and their tools

table-in-file = language table { $path }
table-in-language = language "{ $id }"
table-source-has-folder = "source" must be a plain file name
table-unknown-language = unknown language "{ $id }": expected one of { $known }
table-bad-command = the command { $command } is empty or has an open quote
tool-not-found = { $name } was not found
tool-broken = { $name } does not work
tool-no-answer = it gave no answer in { $seconds } seconds
tool-failed = it failed
tool-said = { $text }
tool-install = install it ({ $command })
build-compiler-missing = { $program } does not start: { $output }
advice-scanf-s = scanf_s exists only in Visual Studio: use scanf
advice-cargo = a submission is one file that uses only std: to judge a Cargo project, build it and give its program to --cmd
advice-global-time = the standard headers declare time(), so give the global variable `time` another name
advice-not-in-page = the page's compiler lacks something that BOJ's GCC has: use the command line
advice-name-clash = a name in the program is also one of this compiler's library, and may be one of BOJ's: give the variable another name
advice-not-gcc = this compiler refuses something that BOJ's GCC takes: use a real GCC (on macOS, brew install gcc, and name it with --languages)
advice-old-java = this Java is older than 11: install JDK 11 or later, and put its java and javac first on the PATH
advice-own = { $text }
build-mismatch = { $advice } ({ $output })
build-cannot-retry = it is no { $own }, and cannot be tried as { $other } (--strict does not try)
build-proof-over-limit = even a tiny right { $language } program gets { $verdict } here ({ $detail }): raise --time-limit or --memory-limit
build-proof-fails = even a tiny right { $language } program gets { $verdict } here ({ $detail }): reinstall its tools, or change its commands with --languages

## Recipes

span-exact = { $value }
span-range = { $low } to { $high }
recipe-syntax = { $text }
recipe-unknown-format = format { $format } is unknown: this baem reads { $known }
recipe-in-entry = entry { $entry }: { $cause }
recipe-in-scenario = { $scenario }: { $cause }
recipe-test-count = { $count } tests asked for: expected 1 to { $most }
recipe-unknown-mistake = unknown mistake "{ $name }": `baem mistakes` lists them
recipe-unknown-scenario = unknown scenario "{ $name }": expected one of { $known }
recipe-backwards = "{ $key }" runs backwards: { $asked }
recipe-outside-problem = "{ $key }" is { $asked }, but the problem allows { $allowed }
recipe-outside-scenario = "{ $key }" is { $asked }, but the scenario needs { $needed }
recipe-over-ceiling = "{ $key }" is { $asked }, but with { $cause } it is at most { $most }
recipe-no-game = no game found in { $attempts } attempts, most of which failed on "{ $key }": widen the ranges
recipe-too-few-games = too few distinct games: lower the count
recipe-in-group = group { $name }: { $cause }
recipe-tests-or-groups = a recipe has either "tests" or "groups", or only a "size", and "situations" goes only with "tests"
recipe-size-with-tests = with a size baem chooses the tests, so it does not go with a list of "tests"
recipe-size = a size of { $size } was asked for: expected { $least } to { $most }
package-bad-time-limit = "time_limit" must be 0.001 to 86400 seconds
usage-not-as-declared = nothing was exported, since the package would fail its own check: { $faults }
recipe-group-count = there must be 1 to { $most } groups
recipe-group-name = a name must be one line of 1 to { $most } characters
recipe-group-twice = another group has this name
recipe-no-points = no group has any points
recipe-outside-group = "{ $key }" lies outside the group's limits
recipe-empty-group = no game was found that meets all of its limits: loosen one
recipe-uncovered = { $missed } situations are still missed: add tests of the scenario dense, or ask for "most"
recipe-too-many-to-balance = "situations" takes at most { $most } tests
ceiling-board = the board
ceiling-board-and-apples = the board and "apples"
ceiling-board-and-turns = the board and the turns
ceiling-answer = "answer"
ceiling-turns = "turns"
ceiling-times = "times"

## Test sets

set-is-a-file = { $path } is a file: expected a folder of tests
set-cut-short = a `baem gen` into { $path } was cut short: run it again
set-too-many-to-scan = { $path } holds over { $most } tests, which is the limit
set-too-many-to-load = { $path } holds { $count } tests, over the limit of { $most }
set-empty = { $path } holds no tests: found no file, expected files named NAME.in
set-newer-format = { $path } has format { $format }, and this baem reads { $known }: upgrade baem
set-damaged = { $path } is damaged ({ $cause }): restore it, or generate into an empty folder
set-bad-name = { $name } is not a file name
set-in-group = group { $name }
set-group-without-tests = group { $name } has no test, so any program would get its points
roster-in-file = roster { $path }
sheet-too-large = it is over the limit of 1 MiB, or of 32 MiB when unpacked
sheet-too-many-cells = it is over the limit of { $most } cells
sheet-old-workbook = it is an old or encrypted workbook: save it as .xlsx or CSV, without a password
sheet-open-quote = a quotation mark on line { $line } is never closed
roster-no-headings = it is unclear which column has the names: add a row of headings, such as name and id
roster-side-by-side = it seems to have two lists side by side: put one below the other, under one row of headings
roster-line-end = a name or an ID has a line end in it, after "{ $cell }": look for a stray quotation mark
answer-no-file = --assign: no file that was handed in is at or below { $path }
answer-no-column = the table of answers has no column "{ $heading }": give --settle a file that baem wrote, or a new name
answer-no-suggestion = the answer for { $path } agrees with a suggestion, but there is none: write the answer out
answer-twice = { $path } has two different answers: keep one
answer-no-points = the answer for { $path } is "{ $answer }", and has to be whole points from 0 to { $most }, judge or none
answer-no-member = the owner of { $path }: "{ $member }" fits { $count } members of the roster, and has to fit one: give a student number, an account, or #3 for the third member
gradebook-which-column = choose the column that is to get the scores: give --column with one of { $titles }
gradebook-no-maximum = the roster's maximum grade is { $found }: set the assignment to be graded in points, and export it again
gradebook-not-workbook = Moodle and Canvas import only CSV: give --gradebook a name that ends in .csv
gradebook-scale = this assignment is graded on a scale, and Moodle would take no points: set it to be graded in points, and export it again
roster-empty = it names nobody
roster-rounded = the spreadsheet rounded a student number to { $number }: format that column as text, and save again
set-in-the-way = { $path } is in the way: baem did not write it, or it has been edited since. Move it, or choose another --out
set-blocks-move = { $path } is in the way: move it and run again
set-no-tests =
    { $path } holds no tests: found only { $more ->
        [0] { $files }
       *[other] { $files } and { $more } more
    }, expected files named NAME.in
set-faulty =
    { $more ->
        [0] { $first }
       *[other] { $first } (and { $more } more: see `baem validate`)
    }
set-fault =
    { $line ->
        [none] { $file }: { $fault }
       *[other] { $file }:{ $line }:{ $column }: { $fault }
    }
fault-refused = { $fault }
fault-refused-with-cause = { $fault } (line { $line }: { $cause })
fault-wrong-answer = wrong answer { $stated }: expected { $expected }
fault-not-regular = this is a pipe, a device or a broken link: expected a regular file
fault-no-answer = this input has no .out or .ans file
fault-no-input = this answer has no .in file
fault-edited = its hash differs from the one in manifest.json
fault-lost = manifest.json lists this file, but it is missing or unreadable
fault-outside-group = its "{ $key }" is outside the limits of group { $group }
fault-fits-no-group = it keeps the limits of no group
fault-duplicate = the same input as { $first }
fault-damaged-manifest = { $cause }
export-only-samples = an ICPC package needs at least one test besides the three samples
export-foreign-zip = { $path } exists, and is no export of baem's: choose another --out
export-foreign-folder = { $path } exists and holds something else: remove it, or choose another --out
export-current-folder = a package replaces its folder, so it cannot be the current one: name a new folder
package-in-package = the recipe's "package"
package-bad-title = a title must be one line of text, with none of # $ % & \ ^ _ ~ and no braces
package-not-markdown = { $path } is no Markdown file: expected a name that ends in .md
package-in-statement = { $path }
package-too-large = { $path } is over the limit of 1 MiB
package-bad-solution = { $path } cannot go into a package: a solution lies directly in one of { $folders }, and its name has only a-z, A-Z, 0-9 and _.-
package-solution-count = { $path } must hold 1 to { $most } solutions
tex-unsupported = line { $line } has a picture, a table or HTML, which not every judge's statement can hold

## Finding submissions

find-too-many = over { $most } submissions, which is the limit: narrow with --match
list-too-large = the list for --only is over the limit of 16 MiB
list-quoted = the list for --only has names that Git has quoted: make it with `git diff -z`
list-other-words = the list for --only has other words before { $path }: make it with `git diff -z --name-only`
obstacle-unknown-extension = no language goes by its extension: give --language, --cmd or --languages
obstacle-unknown-label = its code on line { $line } is in "{ $label }", which is no known language: add it with --languages
obstacle-no-label = its code block on line { $line } names no language: name it there, or give --language
obstacle-several-programs = it is unclear which block is the solution, since those on lines { $lines } each read input and print: keep one, or save it as a file
obstacle-no-program = it is unclear which block is the solution, since none both reads input and prints: put the whole program in one fenced block
obstacle-link = it is a symbolic link, which could lead to a private file: put the file itself here
obstacle-not-regular = it is a pipe or a device: expected a regular file
obstacle-too-large = it is over the limit of 16 MiB
obstacle-too-much-markup = it has over { $most } lines and marks of markup, which is the limit: save the code alone as a file
obstacle-unreadable = it cannot be read ({ $cause })
obstacle-other-archive = it is an archive, but no zip: unpack it here
obstacle-zip-too-deep = it lies within { $most } other zips, which is the limit: unpack it by hand
obstacle-zip-too-large = it unpacks to over { $entries } entries or { $mib } MiB, which is the limit for one zip: take the solution out by hand
obstacle-zips-too-large = with it, the zips unpack to over { $entries } entries or { $mib } MiB in all, which is the limit: judge fewer at a time
obstacle-text-in-no-language = the language of its code cannot be told: give --language
obstacle-text-crashes = its text crashes on the first test, which words around the code may cause: save the code alone as a file, and judge that
obstacle-text-does-not-compile = its text was guessed to be { $language }, and does not compile as that: save the code alone as a file, and judge that ({ $cause })

## The command line

usage-unknown-locale = BAEM_LOCALE is { $value }: expected ko or en
usage-no-output = cannot write to standard output
usage-not-a-report = { $path } exists and is not a report, so it is not overwritten
usage-two-reports = two reports would be written to { $path }: give each its own file
output-kept = { $path } may have been edited since baem wrote it, so a copy of it is kept as { $kept }
output-beside = { $path } is there already and is kept, so the patch is in { $other }
usage-no-such-recipe = a recipe is default, quick, thorough or a JSON file
usage-recipe-too-large = recipe { $path } is over the limit of 1 MiB
usage-in-recipe = recipe { $path }
usage-in-file = { $path }
usage-in-standard-input = standard input
usage-past-the-end = --at is past the end: this game ends at second { $answer }
usage-not-one-file = { $path } is a folder or holds several programs: expected one source file
usage-mistake-on-folder = --mistake takes one input: a folder gets only right answers
usage-fix-without-lines = --fix shows the faulty line, which this --hints holds back: leave out one of them
fuzzer-only-on-linux = cargo fuzz needs Linux or WSL
fuzzer-other-language = cargo fuzz takes only Rust, C and C++, and this is { $language }
fuzzer-missing = cargo fuzz needs { $tool }: install it ({ $install })
fuzzer-unknown-source = the fuzz crate needs baem's source, which this installation does not have: give --source with a clone of baem or its Git URL
fuzzer-no-source = { $path } is neither a clone of baem nor a Git URL
fuzzer-failed = cargo fuzz failed on baem's own part, and not on the solution. It printed: { $log }
fuzzer-refused = the solution is valid, but does not compile as a part of the fuzzer, which calls its main and needs Clang for C and C++. The compiler printed: { $log }
fuzzer-not-repeated = the solution cannot be restarted in the fuzzer's process: it failed game { $games } there, and passes it in a process of its own
find-cargo-project = { $path } is a Cargo project, and a submission is one file. Build it with `cargo build --release`, and then run `baem judge --cmd target/release/NAME`
usage-sandbox-required = --require-sandbox
usage-nothing-found = no submission found: expected source files
usage-nothing-selected = no submission found: expected source files that --match and --exclude select
usage-nothing-discovered = no submission found: expected source files with 3190, 뱀 or snake in their paths (--list shows near misses)
idle-always = { $flag } has no effect in `baem { $command }`
idle-with = { $flag } has no effect together with `{ $other }`
idle-without = { $flag } has no effect without { $other }
idle-in-format = { $flag } has no effect, since only an ICPC package holds it
idle-on-folder = { $flag } has no effect on a folder, whose answers come from the reference solver
idle-no-terminal = { $flag } has no effect, since the output is no terminal
language-unused = --language has no effect, since no file here is judged as { $language }
sandbox-lacks = the sandbox lacks { $gaps }
gap-files = file isolation (needs Linux 5.13 with Landlock, and seccomp)
gap-network = network isolation (needs Linux with seccomp)
gap-processes = clean-up of processes that leave their group (needs Linux or Windows)
gap-memory = stopping at the memory limit (needs Linux or Windows)
gap-in-fuzzer = every protection inside the fuzzer (for other people's code, use `baem stress`)
gap-privacy = privacy of { $path } (it lies in a folder that runs may read)

## What the web page lacks

lack-stack = the program's calls are nested more deeply than a browser allows, so the page cannot tell whether BOJ would accept it: if the recursion is meant to be that deep, use the command line
lack-exceptions = the program throws an exception that it may catch, and C++ on this page cannot catch one: use the command line
lack-memory = the program's global arrays take over 512 MiB, which is more than this page can set aside: make them smaller, or use the command line
lack-feature = the program uses { $name }, which this page does not have: use the command line
