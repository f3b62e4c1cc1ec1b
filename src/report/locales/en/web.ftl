### The interface of the web page, which formats these messages itself.

## The frame

title = baem: see where your snake goes wrong (BOJ 3190)
tasks = What to do
judge-tab = Judge
input-tab = Try an input
tests-tab = Get tests
statement = Problem
close = Close
other-locale = 한국어
licences = Licences
source = baem's source and manual
privacy = Your program runs in this browser. Nothing is uploaded.

## Judging

judge-title = See where your snake goes wrong
judge-lead = Paste your solution to BOJ 3190. You get a small input that it fails, its game beside the right one, and the line to look at.
program = Your program
placeholder =
    Paste your program here,
    or drop its file.

    Python, JavaScript, C or C++
language = Language
no-language = Automatic
open = Open a file
example = Try a wrong example
history = Earlier programs
lines =
    { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
new-version = A new version of this page is ready. Your work is kept.
take-version = Use it
needs-download = The first time, this downloads { $megabytes } MB.
too-old = This browser is too old for the page, which needs Safari 16.4, Chrome 110, Firefox 115 or Samsung Internet 21.
stopped-early = Stopped before anything was found.
passed-so-far = Games that it had passed until then: { $games }.
instead = To judge it on your own computer:
install-language = Install { $name }.
download-baem = Download baem for your system, and unpack it.
ask-for-baem = Get baem for your system from whoever runs this page, and unpack it.
run-baem = Save your program beside it as { $file }, open a terminal in that folder, and run:
show-line = Show line { $line }
judge = Judge
stop = Stop
editor-keys = Ctrl+Enter judges. Esc, then Tab, leaves the editor.
steps-title = What you will see
step-verdict = A verdict from tests that are made to catch real mistakes
step-case = A counterexample that is small enough to follow by hand
step-games = What your snake really did, second by second
step-line = The line to look at, then hints, and a patch only if you ask

## Progress and failures

no-program = Paste a program first, or try the wrong example.
unknown-language = The language was not recognised. Choose it above the editor.
one-file = Drop one file at a time.
not-text = This file is not a program's text. Open a source file, such as Main.py.
elsewhere = { $name } cannot run on this page. To judge it in the same way on your own computer:
downloading = Downloading the runtime, only this once: { $done } of { $total } MB
starting = Starting
building = Compiling
running = Running
shrinking = Looking for a small counterexample
seeking = Looking for the line
stopped = Stopped. Anything below was found before that.
not-judged = No verdict
cut-short = The search ended early
last-input = Open the input on which this happened
no-download = A file of this page could not be downloaded. Each language needs a connection the first time. Check yours, and reload the page.
broken = The page failed, which says nothing about your program. Try again, or use the command-line tool. ({ $why })
edited = The program has changed since this result. Judge it again.

## A result

verdict =
    { $verdict ->
        [AC] Accepted
        [WA] Wrong answer
        [PE] Presentation error
        [TLE] Time limit exceeded
        [MLE] Memory limit exceeded
        [OLE] Output limit exceeded
        [RE] Runtime error
       *[CE] Compile error
    }
counterexample = Counterexample
failed-test = The test that it fails
input = Input
expected = Expected
got = Your output
no-output = (no output)
copy-input = Copy the input
copy-link = Copy a link
open-input = Try this input
games = The game
where = Where to look
go-to-line = Show this line in the editor
hint = Show hint { $nth } of { $all }
show-patch = Show the patch
patch = With this patch it passes every test and a fresh search.
apply-patch = Apply it and judge again
no-patch = No small patch was found.

## Limits

limits-title = What this page cannot know
limit-time = It counts steps and not seconds, so a verdict is the same on every device. The limit only approximates BOJ's and is lower in a short game, so a program near it may get another verdict there.
limit-memory = Memory is counted differently than on BOJ, so a program near that limit may differ too.
limit-of =
    { $runtime ->
        [python] This is CPython, so a program that is too slow here may still pass as PyPy3.
        [javascript] This is QuickJS with the common parts of Node. It is much slower than Node, words its errors differently, and may run out of stack in a deep recursion of methods.
       *[clang] This is Clang and not BOJ's GCC. An index out of bounds or a null pointer may not crash here, a pointer has 32 bits, and a missing #include may matter in only one of them.
    }

## Trying an input

input-title = Try an input
input-lead = Type or paste an input. You get its answer, its replay and a link to share.
input-placeholder =
    N
    K
    row column (K lines)
    L
    X L or D (L lines)
sample = Use a sample
ties = Admit turns that share a second (--ties)
answer = Answer
invalid = This is not a valid input
untidy = A judge's test would not be written this way: { $why }
run-mine = Run my program on it
no-program-yet = Paste a program under Judge to see its game on this input.
right-here = Your program gives the right answer on this input.

## Getting tests

tests-title = Get tests
tests-lead = Download inputs with their answers, to test on your own computer or to put on a judge.
set = Set
seed = Seed
seed-help = Another seed gives other games.
bad-seed = The seed has to be a whole number from 0 to 18446744073709551615.
download = Download the zip
generating = Generating
downloaded = { $name } holds { $tests } tests and their manifest.
same-as = The files are the same, byte for byte, as those of this command:
