## Reading the input

mistake-rows-columns-swapped = Each apple line is the row and then the column, but the program reads the column first.
mistake-apples-not-shifted = The board is indexed from 0 but apples are given from 1, so subtract 1 from both coordinates.
mistake-apples-shifted-needlessly = The board is indexed from 1, like the input, so do not subtract 1 from the apples.
mistake-apple-column-not-shifted = An apple's row is converted to an index from 0 but its column is not, so convert both.
mistake-first-apple-lost = The first apple in the list is never found, so check where the loop over apples starts and whether index 0 counts as false.
mistake-last-apple-lost = The last apple in the list is never found, so let the loop over apples run all K times.
mistake-first-turn-lost = The first turn in the list is never made, so start the turn index at the first entry.
mistake-last-turn-lost = The last turn in the list is never made, so let the turn index reach all L entries.
mistake-apple-read-as-digit = Only the first digit of an apple's coordinates is read, so split the line and parse whole numbers.
mistake-time-read-as-digit = Only the first digit of X is read, so split the line and parse the whole number.
mistake-time-cut-to-three-digits = X is cut to three digits, but it can have up to five.
mistake-turns-sorted-as-text = Turn times are sorted as text, which puts 10 before 9, so convert X to a number first.
mistake-right-turn-expects-r = A right turn is written D, but the program waits for another letter and goes straight on.
mistake-letter-never-matches = The letter is compared wrongly (with its line end, or by identity), so every turn goes the same way.
mistake-one-apple-per-row = Apples are stored by row alone, so a later apple replaces an earlier one in its row.
mistake-apples-in-list-order = Only the next apple in the list is looked for, but the snake may meet apples in any order.
mistake-apple-key-ambiguous = Row and column are joined into a key with no separator, so (1, 11) and (11, 1) are the same apple.
mistake-body-key-ambiguous = Cells are keyed as row * 10 + column, which gives different cells the same key once N is over 10.
mistake-apples-miss-last-row = Apples in row N are ignored, so let the range check or loop include N.
mistake-apples-miss-last-column = Apples in column N are ignored, so let the range check or loop include N.
mistake-apples-miss-first-column = Apples in column 1 are ignored, as if index 0 meant that there is no apple.
mistake-board-rows-shared = Every row of the board is the same list, as with [[0] * n] * n, so build each row separately.
mistake-starts-heading-down = The snake must start heading right, which changes the column and not the row.
mistake-starts-one-cell-in = The board is indexed from 0, so the snake starts at index (0, 0) and not (1, 1).
mistake-crash-without-apples = The program assumes at least one apple, but K can be 0.
mistake-crash-on-single-turn = The program assumes at least two turns, but L can be 1.
mistake-crash-on-smallest-board = The program touches a third row or column, but N can be 2.

## Turning

mistake-turn-a-second-early = A turn applies after the move of second X, not before it.
mistake-turn-a-second-late = A turn must already show in the move of second X + 1, so count the second before comparing it with X.
mistake-time-as-duration = X counts from the start of the game, not from the previous turn.
mistake-left-right-swapped = L and D turn the wrong way round, so check the order of the directions and that rows grow downwards.
mistake-turns-are-absolute = L and D turn the snake from its own heading; they do not mean the board's left and down.
mistake-eating-skips-turn = The turn is skipped in a second when the snake eats, so check for a turn in both branches.
mistake-eating-blocks-turns = A turn due while eating stays at the front of the queue and blocks the rest, so check for a turn in both branches.
mistake-turning-skips-apple = An apple is missed in a second that has a turn, so make the two checks independent.
mistake-first-second-turn-lost = A turn at X = 1 is missed, because the first move is made before turns are looked at.
mistake-consecutive-turn-lost = A turn one second after another is missed, so look for a turn after every move.
mistake-left-turn-negative-index = Turning left from direction 0 gives -1, because % keeps the sign here, so add 3 instead of subtracting 1.
mistake-left-turn-absolute-value = Turning left from direction 0 must wrap to 3, but an absolute value makes it 1.
mistake-left-turn-from-up-wrong = One case of the turn table is wrong: L while heading up must head left.
mistake-left-turn-from-down-wrong = One case of the turn table is wrong: L while heading down must head right.
mistake-left-turn-from-left-wrong = One case of the turn table is wrong: L while heading left must head down.
mistake-right-turn-from-up-wrong = One case of the turn table is wrong: D while heading up must head right.
mistake-heading-never-wraps = The direction index is never reduced modulo 4, so it leaves the table after a full circle.
mistake-heading-wraps-once = Adding 4 once does not keep a running count of left turns positive, so reduce it at every turn.
mistake-wall-checked-before-turn = The next cell is tested before the turn is made, but a snake facing a wall may still turn away.
mistake-silent-after-last-turn = The program ends with its last turn and prints nothing, but the snake keeps going straight.
mistake-ends-at-last-turn = The game does not end with the last turn, so keep moving until the snake hits something.
mistake-crash-after-last-turn = The next turn is read when none is left, so check for the end of the list first.
mistake-final-run-one-short = The run after the last turn gets N - 1 moves, but crossing the board and crashing takes N.
mistake-final-run-stops-at-area = The run after the last turn stops at second N * N, but a game can last longer than the board has cells.
mistake-final-run-ignores-body = After the last turn only the walls are checked, but the snake can still hit itself.
mistake-final-run-ignores-apples = After the last turn the snake no longer eats, so use the same step for the final run.
mistake-final-run-keeps-tail = After the last turn the tail no longer moves, so use the same step for the final run.
mistake-final-run-one-less = The answer is one too small when the game ends after the last turn, so count the fatal move there too.
mistake-crash-on-turn-second-missed = A crash in the very second of a turn is not noticed until later, so test every move the same way.
mistake-plays-on-after-death = A crash only leaves the inner loop, so the remaining turns still add to the time.

## The body

mistake-apple-stays = An eaten apple stays on the board and is eaten again, so remove it.
mistake-grows-by-two = An apple adds two segments, because the tail stays and a segment is added as well.
mistake-grows-a-second-late = The snake grows one second after eating, but the tail must stay in that very second.
mistake-apples-in-a-row-count-once = Apples eaten in consecutive seconds add only one segment, so let each of them hold the tail.
mistake-one-segment-long = The tail gives up its cell a second late, as if the length started at 2, so start it at 1.
mistake-tail-never-freed = Cells stay marked after the tail has left them, so clear each one as the tail moves.
mistake-frees-the-wrong-end = The newest cell is removed in place of the oldest, so add and remove at opposite ends of the queue.
mistake-frees-transposed-cell = The tail's row and column are swapped when its cell is cleared.
mistake-apple-cell-unmarked = The cell of an eaten apple is cleared but not marked as body, so mark the head in both branches.
mistake-apple-cell-never-freed = The cell of an eaten apple stays blocked after the tail has left it.
mistake-plain-cell-unmarked = The head is marked as body only where it eats, so mark it in both branches.
mistake-tail-moves-first = The snake collides as if one segment short, so test the new head before the tail moves, with the tail's cell included.
mistake-no-body-check = The snake never hits itself, so check that the body is tested and that the tail stays in place when an apple is eaten.
mistake-only-tail-checked = The head is compared with the tail alone, so compare it with every segment.
mistake-tight-curl-missed = The four newest segments are left out of the check, but three turns bring the head onto the fourth.
mistake-first-visit-only = A cell is judged by the first time the head was on it, but the latest visit decides whether it is body.
mistake-row-mask-sign-bit = A bit test with > 0 fails on a word's sign bit, so the body is missed in columns 31, 63 and 95: compare with != 0.
mistake-no-body-check-after-turn = The first move after a turn is not checked against the body, so check every move.
mistake-body-checked-only-after-turn = The body is checked only just after a turn, but a straight run can hit it too.
mistake-body-hit-one-less = The answer is one too small when the snake hits itself, so count the fatal second in that case too.
mistake-body-hit-one-more = A hit on the body is noticed a second late, so check the new head before moving on.
mistake-start-cell-unmarked = The start cell is never marked as body, so mark (1, 1) before the first move.
mistake-start-cell-never-freed = The start cell stays marked after the tail has left it, so clear it like any other.
mistake-start-cell-marked-as-apple = The start cell is marked with the value that means an apple, so give the body a value of its own.

## Walls, output and sizes

mistake-top-wall-too-far = The snake survives one row above the board, so tighten the lower bound on the row.
mistake-left-wall-too-far = The snake survives one column left of the board, so tighten the lower bound on the column.
mistake-bottom-wall-too-far = The snake survives one row below the board, so tighten the upper bound on the row.
mistake-right-wall-too-far = The snake survives one column right of the board, so tighten the upper bound on the column.
mistake-near-walls-too-far = Row 0 and column 0 count as board, but with indexes from 1 they are walls.
mistake-far-walls-too-far = Index N counts as board, but with indexes from 0 it is a wall, so compare with < and not <=.
mistake-bottom-wall-too-near = Row N counts as a wall, but it is the last row of the board.
mistake-right-wall-too-near = Column N counts as a wall, but it is the last column of the board.
mistake-far-walls-too-near = Row N and column N count as walls, but with indexes from 1 they are on the board.
mistake-left-wall-too-near = Coming back to column 1 counts as a crash, but it is the first column of the board.
mistake-walls-at-largest-board = The walls stand at the size of the array, but they must stand at N.
mistake-negative-index-wraps = Only indexes past the end are caught, and -1 wraps to the far side, so test for negative indexes too.
mistake-board-read-before-wall-check = The board is read before the bounds are checked, so check the bounds first.
mistake-apple-checked-before-wall = On a flat array, the cell past a side wall is in the next row and may hold an apple, so test the walls first.
mistake-wall-foreseen-before-bite = A run that would meet a wall before its turn is answered at once, but the snake can hit itself on the way.
mistake-answer-one-less = The answer leaves out the second of the crash, which counts too.
mistake-answer-one-more = The answer is one too large, so check where the clock starts and that the crash is counted once.
mistake-wall-hit-one-less = The answer is one too small when the snake hits a wall, so count the fatal second in that case too.
mistake-debug-output = Other text is printed before the answer, so remove debug prints and prompts.
mistake-turn-table-too-small = A table of 10000 slots is indexed by X, but X can be 10000, so it needs 10001.
mistake-turn-table-sized-by-board = A table of N * N slots is indexed by X, but X can be 10000 on any board.
mistake-board-too-small = An array of 100 is indexed from 1, so row or column 100 is outside it.
mistake-border-too-small = An array of 101 has no room for the wall at index 101 when N is 100, so make it 102.
mistake-apple-array-too-small = The array of apples has no room for the hundredth.
mistake-turn-array-too-small = The array of turns has no room for the hundredth, or for the end marker after it.
mistake-body-array-too-small = The body has room for 100 segments, but 100 apples make 101.
mistake-body-capped-at-100 = A queue capped at 100 drops a segment when the new head joins it, so make room for 102.
mistake-path-array-sized-by-board = Every move takes a new slot in an array of N * N, but a game can last longer than the board has cells.
mistake-ring-buffer-wrap = The scan from tail to head finds nothing once the ring buffer has wrapped, so step the index modulo its size.
mistake-recursion-too-deep = One recursive call a second passes the usual limit of 1000, so use a loop.
mistake-clock-stops-at-9999 = The loop stops before second 10000, which is the longest possible game.
mistake-clock-stops-at-100 = The loop stops at second 100, but 100 limits the number of turns and not the time.
mistake-time-in-a-byte = X is stored in a char or byte, which overflows after 127.
mistake-times-compared-by-identity = Times are compared by identity (is, or == on Integer), which fails for large numbers, so compare their values.
mistake-history-copied = Every second redoes work on the whole path so far, so keep only the body and touch only its two ends.
