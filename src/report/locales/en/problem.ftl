## Counts

count-tests =
    { $tests ->
        [one] 1 test
       *[other] { $tests } tests
    }
count-apples =
    { $apples ->
        [one] 1 apple
       *[other] { $apples } apples
    }
count-values =
    { $values ->
        [one] 1 value
       *[other] { $values } values
    }
count-files =
    { $files ->
        [one] 1 file
       *[other] { $files } files
    }
count-inputs =
    { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }
count-answers =
    { $answers ->
        [one] 1 answer
       *[other] { $answers } answers
    }
count-faults =
    { $faults ->
        [one] 1 fault
       *[other] { $faults } faults
    }
count-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
count-submissions =
    { $submissions ->
        [one] 1 submission
       *[other] { $submissions } submissions
    }

## What is wrong with an input

parse-error = line { $line }, column { $column }: { $fault }
input-out-of-bounds = { $item } is { $value }: expected { $min } to { $max }
input-apple-off-board = the apple at ({ $row }, { $col }) is off the board: expected 1 to { $side }
input-apple-on-start = the apple at ({ $row }, { $col }) lies on the start cell: expected any other cell
input-apple-twice = the apple at ({ $row }, { $col }) is a duplicate: expected distinct apples
input-time-falls = X falls from { $last } to { $second }: expected increasing turn times
input-tied-turns = two turns share X = { $second }: expected increasing turn times (--ties admits tied turns)
input-unexpected = expected { $item }, found { $found }
input-too-large = the input is over the limit of 1 MiB
input-empty = the input is empty
input-ends-before-apples = the input ends before the number of apples K
input-ends-with-no-turn = the input ends with no turn, such as "3 D": L is at least 1
input-after-last-turn = { $word } follows the last turn: was an answer or another input pasted too?
input-turn-without-letter = expected a turn such as "3 D", found { $word } with no L or D after it
input-answer-empty = the answer is empty
input-several-answers = expected one number, found more
input-apple-line = expected the row and column of apple { $nth } of { $count }, found { count-values }
input-number-missing = expected { count-apples } and the number of turns L before the first turn: a number is missing or extra
input-letter-r = unexpected text { $word }: a right turn is written D
input-not-text = unexpected text { $word }: save the file as UTF-8 text
input-joined = unexpected text { $word }: write whole numbers and letters with spaces between them
input-stray-text = unexpected text { $word }: an input holds only numbers, L and D, so remove any heading or comment
input-apple-count =
    the count K says { $said ->
        [one] 1 apple
       *[other] { $said } apples
    }, but the list has { $found ->
        [one] 1 apple
       *[other] { $found } apples
    }
input-turn-count =
    the count L says { $said ->
        [one] 1 turn
       *[other] { $said } turns
    }, but the list has { $found ->
        [one] 1 turn
       *[other] { $found } turns
    }

## What a reader expects

item-side = the board side N
item-apple-count = the number of apples K
item-turn-count = the number of turns L
item-the-time = the turn time X
item-a-time = a turn time X
item-a-row = an apple's row
item-a-column = an apple's column
item-row = the row of apple { $nth } of { $count }
item-space-and-column = a space, then the column of apple { $nth } of { $count }
item-column = the column of apple { $nth } of { $count }
item-time = the time X of turn { $nth } of { $count }
item-space-and-letter = a space, then L or D
item-letter = L or D
item-line-end = a line end (LF)
item-line-end-after-turn-count = a line end (LF) after the number of turns L
item-file-end = the end of the file
item-answer = the answer

## What a reader finds

found-text = { $text }
found-leading-zero = a leading zero
found-huge-number = a number far too large
found-file-end = the end of the file
found-blank-line = a blank line
found-line-end = a line end
found-carriage-return = a carriage return (save with LF line ends)
found-space = a space
found-tab = a tab
found-byte-order-mark = a { $encoding } byte order mark
found-no-break-space = a no-break space
found-byte = the byte { $hex }

## A game

ending-top-wall = top wall
ending-bottom-wall = bottom wall
ending-left-wall = left wall
ending-right-wall = right wall
ending-body = body
ending-tail = tail
heading-right = right
heading-down = down
heading-left = left
heading-up = up
event-start = starts, heading right
event-move = moves to { $cell }
event-eat = eats an apple
event-turn = turns { $letter }, now heading { $heading }
event-bite = hits its own { $ending }
event-crash = hits the { $ending }
replay-caption = second { $second }: { $story } (length { $length })
replay-legend = ^ > v < head   o body   t tail   * apple   X crash   # wall

## What a wrong program does

outcome-answer = prints { $answer }
outcome-buried = prints { $answer } after other output
outcome-silent = prints nothing
outcome-crash = crashes
outcome-too-slow = runs out of time

## The library's check

mismatch =
    the solver fails on this game:
    { $input }
    expected: { $expected }
    got: { $got }
mismatch-cause = cause: { $name }: { $advice }
