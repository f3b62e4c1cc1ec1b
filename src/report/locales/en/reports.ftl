## Verdicts. The English reports keep the words that BOJ shows

verdict =
    { $verdict ->
        [AC] 맞았습니다!!
        [WA] 틀렸습니다
        [PE] 출력 형식이 잘못되었습니다
        [TLE] 시간 초과
        [MLE] 메모리 초과
        [OLE] 출력 초과
        [RE] 런타임 에러
       *[CE] 컴파일 에러
    }
not-judged = not judged
cause-accepted = accepted
cause-verdict = { $verdict }
cause-unknown = { $verdict }, cause unknown
gist-on-test = { $verdict } on { $test }
figure-passed = { count-tests } passed
figure-stopped = stopped at test { $run } of { $total }
figure-games = then { count-games }
figure-partly-run = { $passed } of the { $run } tests that were run passed, and the set has { $total }
figure-partly-passed = { $passed } of { $total } tests passed
figure-as-declared = as declared: { $declared }
figure-not-as-declared = but declared: { $declared }
tally = { count-submissions }: { $counts }
tally-count = { $count } { $verdict }
tally-none = 0 submissions: this change or shard holds none, so nothing was judged
tally-not-as-declared = { $tally }; { $count } not as declared
files-not-judged =
    { $more ->
        [0] { $path } is not judged: { $error }
       *[other] { $path } and { $more } more are not judged: { $error }
    }

## One submission

label-error = error
label-warning = warning
label-compiler = compiler
label-failed = failed
label-also = also
label-note = note
label-cause = cause
label-line = line { $number }
label-expected = expected
label-got = got
label-ended = ended
label-growth = growth
label-rules = rules
label-seen = seen
label-group = group
label-missing = missing
label-unowned = nobody's
label-settle = to settle
label-several = several
figure-score = { $score } of { $most } points
figure-points = { $score } points
group-result = { $name }: { $verdict }, { $score } of { $most } points
group-counterexample = it fails { $input } (answer { $answer }; / is a line end)
class-members = { $present } of { $members } members handed in{ $open ->
        [0] {""}
        [one] , and 1 score is not final
       *[other] , and { $open } scores are not final
    }
class-choice = of { count-files }, the best counts: { $path }
class-choice-last = of { count-files }, the last counts: { $path }
class-guessed = without --roster, the members are guessed from the paths
class-columns = names from { $names ->
        [none] no column
       *[other] { $names }
    }, IDs from { $ids ->
        [none] no column
       *[other] { $ids }
    }
class-roster = Roster of { $members }: { class-columns }
class-roster-guessed = Roster of { $members }, without headings, so its columns are guessed and named by their first cells: { class-columns }
class-roster-sheets = Only the sheet { $sheet } was read, and not { $others }
class-roster-passed-over = Rows that were taken for no member ({ $count }): { $rows }
class-whose = { $count ->
        [0] its path names nobody on the roster
        [one] it may be the file of { $members }, but its path has other words too
       *[other] it fits more than one member ({ $members }), so none got it
    }
class-gradebook = Wrote { $path }, with { $graded ->
        [one] 1 score
       *[other] { $graded } scores
    } in { $column ->
        [none] a new column
       *[other] the column { $column }
    }
class-no-feedback = this roster has no column for feedback; --pages writes a page for each member
class-replaced = it replaces the grade or comment that the roster had for: { $replaced }
class-left = left as they were, being unsettled, excused, or missing with a grade: { $left }
class-moodle-zero = some releases of Moodle drop a 0 from an upload: check those members there afterwards
class-moodle-date = Moodle cannot read the dates of this worksheet back, and may refuse its rows: allow it to update records that were modified more recently, if nobody has graded since the download
class-unsettled = the grades are not final until these are settled:
question-not-judged = { $path } could not be judged
question-skipped = { $path } was not judged, since { $reason }
question-may-be-theirs = { $path } may be this member's
question-which-is-last = neither times nor names tell which is the last of { $paths }
question-in-parts = each file alone gets 0, but together they may be one program: { $paths }
question-not-in-download = the roster says that something was handed in, but no file is there
question-may-still-come = there is no file, but the attempt is reopened, a draft or extended, so a 0 could be wrong
remedy-download = For work that is not there, download the submissions again.
remedy-assign = To give a file or folder to a member, run again with --assign 'PATH=MEMBER'. If it is nobody's, add --exclude PATH.
remedy-by-hand = For a file that was not judged: mend the cause and run again, or grade it by hand. If the member has another file, --exclude PATH lets that one's score stand.
remedy-exclude = To choose the last file yourself, run again with --exclude PATH for the others.
remedy-settle = Or run again with --settle answers.csv, which lists the questions with a cell for each answer.
remedy-answer = Or fill in the column "answer" of { $path }, and run again. For "whose": a member, several with + between them, or none. For "worth": points, judge, or none for a file that is not to count. ok takes the suggestion.
settle-offer = Answer now? There are { $count } to go, and each answer is kept in { $path }. Enter skips one, and q all the rest.
settle-suggestion = { $suggestion ->
        [none] {""}
       *[other] {" "}ok stands for { $suggestion }.
    }
settle-whose = Whose is it? Type a member, several with + between them, or none.{ settle-suggestion }
settle-worth = What is it worth? Type points, judge, or none if it is not to count.{ settle-suggestion }
feedback-result = { $verdict }: { figure-score }.
feedback-late = It was handed in late.
feedback-by-hand = Graded by your teacher: { figure-score }.
feedback-nothing-counts = No file that was handed in counts as a solution.
feedback-groups = Failed groups: { $groups }.
feedback-input = It fails on { $input } (answer { $answer }; / is a line end).
label-late = late
no-output = (no output)
no-known-mistake = No known mistake matches.
counterexample = counterexample (반례):
counterexample-joined = counterexample (반례), { $lines } lines joined:
lives-on = { $caption }, and lives on
seen-moves = At second { $second } your snake goes to { $own }.
seen-rules-turn = By the rules it turns after second { $turned }, and goes { $heading } to { $cell }.
seen-rules-straight = By the rules it keeps going { $heading }, to { $cell }.
seen-length = At second { $second } your snake enters { $cell }, and then has length { $length }. By the rules { $ate ->
        [true] it eats an apple there
       *[false] there is no apple there
    }, so its length is { $right }.
seen-goes-on = At second { $second } your snake enters { $cell } and goes on.
seen-notices = At second { $second } your program notices the crash at { $cell }, but does not stop there.
seen-ends = At second { $second } your program ends the game.
seen-stops = After second { $last } your snake is alive, but your program makes no further move.
seen-crashes = Your snake follows the rules { $last ->
        [0] to the start
       *[other] up to second { $last }
    }, and then your program fails with an error.
seen-loops = After second { $last } your snake gets no further, and your program does not end.
seen-rules-end = By the rules it hits the { $ending } in that move, and the game is over.
seen-rules-end-next = By the rules it hits the { $ending } at second { $second }, and the game is over.
seen-rules-go-on = By the rules { $cell } is free, and the snake moves there.
seen-output = Your snake plays the right game, and crashes at second { $answer } as it should. Only what the program then prints or returns is wrong.
seen-stale = { $stale }.
seen-deed = Line { $number } { $deed }.
stale-lacks = Your `{ $name }` has lacked { $cell } since { $second ->
        [0] the start
       *[other] second { $second }
    }
stale-keeps = Your `{ $name }` has wrongly held { $cell } since { $second ->
        [0] the start
       *[other] second { $second }
    }
deed-lets-through = tested that move and let it through
deed-ends-game = took that move for a crash
deed-ends-loop = ended the loop
deed-decides-turn = decided that move: with the other outcome of its test, the snake moves by the rules
deed-moves = computed that cell
deed-sets = set `{ $names }` to { $values }
deed-decides-growth = decided how the body changes in that second
deed-prints = printed the answer
deed-feeds = can affect the first thing that goes wrong
deed-reads-path = works on `{ $name }` in every second, and that holds the head's whole path
deed-repeats = ran { $times } times in a single second of a small game
own-starts = starts on { $cell }
own-hits = ends its game at { $cell }
own-ends = ends its game
own-stops = has stopped, alive
own-crashes = stays here, as the program has failed with an error
own-loops = stays here, as the program does not end
own-unseen = could not be followed any further
own-with-length = { $story } (length { $length })
own-caption = second { $second }: { $story }
own-legend = @ its head
own-without-apples = The program's apples were not seen, so they are not drawn.
own-without-body = The program's body was not seen, so it is not drawn.
own-only-head = Of the program's game, only the head was seen.
growth-series = length { $length }  { $points }
growth-point = { $seconds } s: { $result }
line-crash = it crashed here
line-sanitizer = on this input, a sanitizer finds a fault here: { $finding }
line-warning = a suspect, since the compiler warns: { $text }
line-patch = { $edits ->
        [one] { $effect }, and then it passes every test and a fresh search
       *[other] { $effect }; with { $edits } such edits it passes every test and a fresh search
    }
effect-alters = change a little of this line
effect-adds = add a step that is missing next to this line
effect-removes = leave out a step of this line
effect-moves = take this step at another point
line-debug-print = this prints something besides the answer
line-endless-loop = on this input, this loop never ends
line-rival = a suspect too, since a small edit here also mends the small games
line-lead = a suspect, since a small edit here mends { count-games } that it fails
line-seen = a suspect, since it { $deed }
line-refused = the compiler's first error is here: { $kind ->
        [semicolon] a semicolon is missing, on this line or at the end of the one before
        [name] a name is not declared, so check its spelling and the imports
        [twice] a name is declared twice
        [indent] the indentation does not fit the lines around it
        [bracket] a bracket has no partner, here or further up
        [type] a value does not have the type that is needed
       *[none] look at this line and the one before it
    }
line-arrival = the step belongs next to this line
label-patch = verified patch:
advice-or-transposed = { $own } If it does read the row first, then its heading and turns have rows and columns exchanged: it must start along row 1.
compile-output = { $text }
compile-source-too-large = the file is over BOJ's limit of 512 KiB
compile-over-limit = the compiler ran past its limit of time, memory or output

## How a run ended

trouble-still-waiting = still waiting after { $own_ms } ms, with { $cpu_ms } ms of CPU time
trouble-stopped-for-output = stopped for writing too much
trouble-stopped-for-time = stopped after { $cpu_ms } ms of CPU time
trouble-stopped-for-steps = stopped at the limit on steps, which stands for the time limit here
trouble-stopped-for-memory = stopped at { $mib } MiB
trouble-took-too-long = took { $cpu_ms } ms of CPU time
trouble-used-too-much = used { $mib } MiB
trouble-exit-status = exit status { $status }
trouble-killed =
    killed by { $signal ->
        [SIGSEGV] SIGSEGV (a bad memory access or a stack overflow)
        [SIGABRT] SIGABRT (an assertion or an uncaught exception)
        [SIGFPE] SIGFPE (a division by zero)
        [SIGILL] SIGILL (often a function that ends without its return)
        [SIGBUS] SIGBUS (a bad memory access)
        [SIGXFSZ] SIGXFSZ (a file that it wrote grew past 256 MiB)
        [SIGKILL] SIGKILL
       *[other] signal { $signal }
    }

## Notes and warnings

note-saved-as =
    saved as { $encoding ->
        [UTF-8] UTF-8 with a byte order mark
       *[other] { $encoding }
    }: a UTF-8 copy was judged
note-ties =
    tied turns: { $treatment ->
        [all-apply] all apply, in order
        [first-then-none] the first applies, then no turn ever again
        [last-wins] the last wins
        [first-wins] the first wins
       *[none] no known treatment fits
    }
note-ran-class = ran class { $main }: BOJ would refuse it, as it needs class Main in no package
note-judged-as = judged as { $other }: BOJ would not compile it as { $own }
note-embedded = the code that begins on line { $line } was judged
note-typed = the code on this page was judged as { $language }, which is a guess from how it looks
note-hint = { $advice }
note-file-supplied = it reads { $names }, so that was supplied: BOJ would refuse it
note-file-refused = it reads { $names }, but BOJ gives the input on standard input only
note-file-out-of-reach = it names { $name }, which cannot be supplied: read standard input
note-writes-file = it seems to write to { $name }, but only standard output is judged
note-fewer-passed = after the tests it played only { count-games }, since each needs a fresh process or much time: `--deep` plays them all
note-warm-disagreed = it behaved otherwise in a reused process than in a fresh one, so the search used only fresh ones, as --cold does
note-warm-unfit = it cannot be run in a reused process here, so the search used fresh ones, as --cold does
note-no-trial = a recording copy of it could not be run, so its own game was not seen and no edits were tried
note-no-edits = no edits were tried, since a copy that holds them did not compile
note-too-large-for-trial = it has over 32 KiB of code or is nested too deeply, so its own game was not recorded and no edits were tried
note-trial-differs = its own game is not shown, since a recording copy of it did not behave the same (in C or C++, look for an index out of bounds or an unset variable)
note-record-too-long = its own game is not shown, since recording it took more than 4 MiB or the time limit
note-no-head = its own game is not shown, since none of its variables could be followed as the snake's head to the end
note-reads-case-count = it reads a count of cases first, which this input does not have: read one game, starting with N, and print only the number
note-reads-joined-lines = it reads N and K from one line, but each has a line of its own
note-patch-swept = the patch also passes a sweep of { count-games }
note-patch-fails-sweep = --fix has no patch: the one that was found passes the tests, but fails a longer search
note-untried = baem has never been tried with a { $language } compiler, so check a surprising verdict by hand
note-no-sanitizer = no sanitizer could look for its line: install the compiler's, such as libasan and libubsan for GCC or libclang-rt-dev for Clang (MinGW has none)
note-games-left-out = in some long games its calls are nested more deeply than a browser allows, so those were left out: the command line may find a cause or a patch that this page cannot
note-no-patch = --fix found no small patch that makes it pass
note-no-patch-in = --fix has no patch, since baem cannot edit { $language } programs
note-no-sanitizer-in = --sanitize checked nothing, since { $language } has no sanitizer build here
note-right-behind-prints = without its debug prints it passes every test
note-wrong-behind-prints = without its debug prints it still gets { $verdict }, on the counterexample shown
note-padded = the answer is right, but spaces or blank lines come before it
note-buried = the expected answer is there, but buried in other output: remove debug prints
remark-slow-on-short-game = this game lasts only { $seconds } seconds, so look for a loop or a wait that never ends
remark-shrinking-cut-short = shrinking stopped at its limit after { $runs } runs
remark-not-deterministic = the program is not deterministic: the same input gave different results (look for uninitialised memory, randomness or the clock)
warning-sanitizer-build =
    the sanitizer build failed:
    { $output }
warning-sanitizer = sanitizer on { $test }: { $finding }
warning-finding =
    it gets { $verdict } on a game that is not in this set, so that does not count: { $input } (/ is a line end; expected { $expected }, got { $got ->
        [none] no output
       *[other] { $got }
    })
findings-command = To add the failed games to the set: { $command }

## Which files are judged

listing-taken = taken
listing-left = left
listing-more = Not judged and not named here: { count-files }. `baem judge --list --verbose` gives the reason for each
skip-hidden = it is hidden, or a tool's own folder
skip-hidden-source = its name begins with a dot, so it is hidden
skip-no-source = it is no source file
skip-document = no code is read from a document, a page or a picture
skip-header = it is a header, and a solution has to be one file
skip-no-program = it holds no program that reads input and prints
skip-notes = it is taken for notes on a solution near it
skip-empty-zip = it is an empty zip
skip-same-file = it is a link to a file that is judged
skip-given = it is this command's roster, test or report
skip-filtered = --match or --exclude leaves it out
skip-excluded = --exclude names it
skip-other-part = --only or --shard leaves it to another run
skip-undiscovered = { $doubt }
clue-number-in-name = the number is in its name
clue-number-in-folder = the number is in its folder's name
clue-title-in-name = the title is in its name
clue-title-in-folder = the title is its folder's name
clue-comment = its opening comment names the problem
doubt-other-number = it is problem { $number }
doubt-other-title = it has another problem's title
doubt-other-judge = it is for another judge
doubt-part-of-a-name = the number or the title is only part of another name
doubt-not-named = its path does not name this problem
only-list-is-lost = no file in the list for --only exists: its paths must lead from the current folder

## GitHub

github-more-files = { $count } more files; see the job summary
github-summary-cut = The rest does not fit here: see the log or the JSON report.
github-passed-over = Changed source files that were not judged

## Audit

audit-files = files
audit-bounds = bounds
audit-endings = endings
audit-mistakes = mistakes
audit-apples = apples
audit-turns = turns
audit-length = length
audit-subset = subset
overview-legend = Grey is the head's path, green the body at the end, red the apples, and the ring is the crash. Open a test for its replay.
overview-sizes = N = { $side }, K = { $apples }, L = { $turns }, answer { $answer }
overview-ending = Hits the { $ending }, heading { $heading } at length { $length }, { $when }
overview-just-turned = in the second after a turn
overview-before-turns = before the first turn
overview-between-turns = between two turns
overview-after-turns = after the last turn
overview-alone-exposes = The only test that exposes { $names }{ and-more }
overview-alone-covers = Situations that no other test covers: { $count }
overview-leads-in = The most in this set: { $measures }
and-more = { $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
also-failed = { $tests }{ and-more }
matrix-legend = Solutions by tests: a dot is a pass, and a letter is the first of the verdict
matrix-surprise = { $path } is declared { $declared }, but gets { $verdict } with { $score } points{ $test ->
        [none] {""}
       *[other] , first on { $test }
    }
matrix-alone = Only { $test } catches { $path }
matrix-time-limit = A time limit of { $seconds } s is at least { $margin } times the slowest accepted solution ({ $times }); `baem export --time-limit` sets it
matrix-slow-enough = The fastest solution that should be too slow, { $path }, ran for { $ms } ms, so that limit rejects it
matrix-too-fast = The fastest solution that should be too slow, { $path }, takes only { $ms } ms, so that limit would not reject it
export-not-checked = { $path } was not checked against its declared verdict: { $error }
export-too-tight = { $path } took { $ms } ms. baem accepts it with its language's extra time, but the package's limit of { $limit } ms would not: raise --time-limit
export-rules-are-fixed = if an accepted solution follows other rules of the game, note that baem's rules are fixed, whatever your statement says: `baem statement` prints them
audit-extremes = extremes
audit-near-extremes = { $near } of { $measures } measures come within a tenth of the most known; lowest: { $lowest }
audit-file-counts = { count-tests }, { count-faults }
audit-all-reached = all reached
audit-never-reached = never reached: { $missing }
audit-killed = { $killed } of { $mistakes } killed
audit-group = { $name }: { count-tests }; within its limits, { $killed } of { $mistakes } mistakes killed and { $covered } of { $situations } situations covered
audit-share = { $matter } of { $listed } change an answer, at most { $most } in one test
audit-length-errors = one short shows in { count-tests }, one long in { $long }, both at every stage in { $both }
audit-subset-size = the same kills, bounds and endings in { count-tests }
audit-situations = situations
audit-covered = { $covered } of { $situations } covered
audit-missed = No test would notice a program that
audit-situation = { $slip } only when: { $when }
audit-more-missed = and { $count } more: --verbose lists them, and --fill adds tests for them
slip-collision = misjudges a collision
slip-turn-lost = skips a turn or turns the wrong way
slip-no-growth = eats without growing
slip-extra-growth = grows one segment too many
slip-head-unmarked = leaves the head's cell unmarked
slip-tail-unfreed = leaves the tail's cell marked
slip-apple-stays = leaves an eaten apple on the board
slip-head-mislisted = adds another cell than the head's to the body
when-heading-right = heading right
when-heading-down = heading down
when-heading-left = heading left
when-heading-up = heading up
when-before-turns = before the first turn
when-between-turns = between turns
when-after-turns = after the last turn
when-no-turn = no turn this second
when-left-turn = an L this second
when-right-turn = a D this second
when-no-apple = no apple ahead
when-apple = an apple ahead
when-eaten-apple = an eaten apple's cell ahead
when-free-ahead = the way is free
when-vacated-ahead = the tail has just left the cell ahead
when-wall-ahead = a wall ahead
when-body-ahead = the body ahead
when-tail-ahead = the tail ahead
when-off-start = neither end is at the start cell
when-head-at-start = the start cell ahead
when-tail-at-start = the tail on the start cell
when-length-1 = length 1
when-length-2-or-3 = length 2 or 3
when-length-4-or-more = length 4 or more
when-straight-on = no turn the second before
when-just-turned = just after a turn
when-first-row = in row 1
when-middle-row = in an inner row
when-last-row = in row N
when-first-column = in column 1
when-middle-column = in an inner column
when-last-column = in column N
when-no-first-return = not on the first return to the start cell
when-first-return = on the first return to the start cell
when-transposed-cell = using the cell with row and column swapped
when-row-as-column = using the row as the column too
when-column-as-row = using the column as the row too
when-row-of-other-end = using the row of the snake's other end
when-column-of-other-end = using the column of the snake's other end
when-stale-cell = using the cell from the time of the last turn
when-next-cell = using the cell one step further
when-vacated-cell-as-apple = taking a cell that the tail has left for an apple
audit-faults = Faults
audit-survivors = Surviving mistakes
audit-slash = / is a line end
audit-long-input = the input that `baem mistakes { $name }` prints
audit-killed-by = killed by { $input } (answer { $answer })
audit-bound =
    { $name ->
        [answer] answer
        [coordinate] apple coordinate
       *[other] { $name }
    } = { $value }

## Other commands

gen-wrote = Wrote { count-tests } to { $path } ({ $recipe }, seed { $seed })
against-rejected = The recipe's tests reject { $rejected } of { count-submissions }
against-added = Added { $test }, which rejects { $paths }
against-unbeaten = Nothing found for { $path }: it passed { count-games } more
against-score = { $path } now gets { $score } points{ $declared ->
        [none] { "" }
       *[other] , and declares { $declared }
    }
against-broken = { $path } does not compile
gen-answers = answers
gen-answer-range = { $low } to { $high }
gen-endings = endings
gen-ties = ties
gen-group = { $name }: { count-tests }, { $points } points
gen-strength = strength
gen-expect = in baem's benchmark, { count-tests } let { $percent }% of the subtly wrong programs pass; a larger --size lets fewer
gen-has-ties = this set has tied turns: other commands need --ties to read it
gen-recipes = Recipes
gen-scenarios = Scenarios
wrote-tests = Wrote { count-tests } to { $path }
export-wrote = Wrote { count-tests } in { count-files } to { $path }
export-odd-name = package checkers want a folder name of only a-z and 0-9, such as snake
export-hydro-limit = Hydro's judge allows 100 cases and 60 s in all, and this has { $cases } cases and { $seconds } s, so it would cancel every submission: raise testcases_max and total_time_limit there, or export fewer tests
export-hydro-files = import this as a whole problem: Hydro stops at 100 files when data is added to a problem that exists
export-domjudge-groups = Kattis gives the groups' points, but DOMjudge refuses a package with scores in a pass-fail contest: for that, add --no-scores
export-wrote-korean = Wrote { $path }, which BAPCtools needs for the Korean statement
export-copy-korean = for the Korean statement, BAPCtools needs a copy of { $file } as latex/lang/ko.tex beside the problem's folder
export-unscored-groups = BAPCtools has no scoring, so the groups are folders of a pass-fail problem; icpc-legacy keeps their points
export-no-groups = this format has no groups, so a solution has to pass every test; by number, they are: { $tests }
export-no-statement = this format has no title or statement, so those of the recipe are left out
export-no-solutions = this format has no solutions, so those of the recipe are left out
witness-outcome = The answer to this input is { $answer }; such a program { $outcome }.
solve-wrote = Wrote { count-answers } to { $path }
solve-crash = a program with this mistake crashes here
shrink-passes = The program gets this input right, so there is nothing to shrink.
shrink-unchanged = Only a steady WA or RE can be shrunk, so this is the input as it was.
doctor-languages = Languages
doctor-sandbox = Sandbox
doctor-yes = yes
doctor-no = no
doctor-untried = never run by the project
doctor-files = files: a run cannot read or change yours
doctor-network = network: a run cannot connect
doctor-processes = processes: none outlives its run
doctor-memory = memory: a run is stopped at its limit
doctor-complete = Every protection that --require-sandbox asks for is there.
run-paste-windows = Paste the input, then press Enter, Ctrl-Z and Enter
run-paste = Paste the input, then press Enter and Ctrl-D
stress-searching = Searching with --seed { $seed }
stress-game = game { $number }
stress-nothing = No counterexample in { count-games } (seed { $seed })
stress-saved = Saved as { $path }.in and .out (seed { $seed })
stress-right-on-all = Right on all { count-games } with N ≤ { $side } that last up to { $seconds } seconds{ $more ->
        [0] {""}
       *[other] , and on { $more } longer
    }
finding-saved = Saved as { $path }.in and .out
fuzz-kept = The crate is in { $path }. To run it there: { $command }
fuzz-building = Building the fuzzer. The first time, this takes a minute or two
fuzz-slower = { $reason }. So baem plays games of its own in the sandbox, which is slower and not guided by coverage
fuzz-nothing = No counterexample in { count-games }, which cargo fuzz chose in { $seconds } s (seed { $seed })
unit-tests = tests
unit-inputs = inputs
unit-submissions = submissions
unit-seconds = seconds
unit-patch-games = games with the patch
work-tests = tests
work-games = further games
work-edits = edits tried
work-check = games with an edit
watch-waiting = Waiting for the next save; Ctrl-C stops
watch-dropped = A file was saved again, so judging starts anew.
progress-games = { $unit }, { count-games } played
progress-left = { $time } left
validate-checked =
    Checked { count-inputs } and { count-answers }: { $faulty ->
        [0] all valid
        [one] 1 faulty file
       *[other] { $faulty } faulty files
    }

## The pages

page-class-title = Class report
page-replay = Replay
page-verdict = Verdict
page-submission = Submission
page-run = Run
page-failed = failed
page-input = Input
page-expected = Expected
page-got = Got
page-length = Length
page-game-seconds = Game seconds
page-cpu-time = CPU time
page-board = The board
page-second = Second
page-first = Start
page-last = End
page-play = Play
page-pause = Pause
page-back = One second back
page-forward = One second on
page-left-key = Left arrow
page-right-key = Right arrow
page-space-key = Space
page-speed = Speed
page-rate = { $rate }/s
page-zoom = Zoom on the head
page-events = Events
page-keys = Space plays · ← → step (Shift: 100) · [ ] jump between events · Home, End
page-clock = Second { $second } of { $answer }
page-caption = The snake { $story }. Length { $length }.
page-move = moves { $heading } to { $cell }
page-source = Source
page-overtime = Second { $second }
page-member = Member
page-score = Score
page-member-missing = Nothing was handed in.
page-feedback = Feedback
page-member-counts = This file counts:
page-member-open = Your score is not final: your teacher still has to look at something that was handed in.
page-member-not-judged = This file was not judged. That says nothing about your code.
page-no-score = No score yet
page-score-so-far = Not final: { figure-score } so far
page-skipped = Files that were not judged
page-next = What to do next
page-next-missing = If you did hand something in, tell your teacher its name and when. Otherwise, ask whether you can still hand in your solution as one source file.
page-next-open = Ask your teacher about your score. Have your solution ready as one source file, with your name or student number in its name.
page-next-right = Nothing: your program passed every test.
page-next-compile = Mend the first error in the compiler's message below, and compile again.
page-next-wrong = Copy the input below, run your program on it, and compare what it prints with the expected answer.
page-next-crash = Copy the input below and run your program on it, to see where it crashes.
page-next-slow = Your program did not end in time on the input below. Look for a loop that never ends, or for work in each second that grows with the board or the snake.
page-next-memory = Your program used too much memory on the input below. Look for a list that keeps growing, or an array far larger than the board.
page-next-output = Your program printed far too much on the input below. Take out every print but the answer's.
page-next-by-hand = Your teacher has set this score, and can tell you more about it.
page-next-judge = When you have mended it, `baem judge` with your file checks it again.
page-next-web = When you have mended it, check it again in your browser.
page-patch = Verified patch
page-copy = Copy
page-copy-input = Copy the input
page-copy-patch = Copy the patch
page-copied = Copied
page-selected = Selected: press Ctrl+C
page-by-the-rules = By the rules
page-by-the-program = As the program plays it
page-parts = The program leaves the right game here
page-own-caption = The snake { $story }.
page-counterexample = Counterexample
page-count = { $count } of { $total }
