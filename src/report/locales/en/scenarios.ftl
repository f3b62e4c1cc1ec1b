## Recipes

built-in-default = 60 tests, small ones first, that reach every bound, situation and known mistake
built-in-quick = 12 tests that still expose every known mistake
built-in-thorough = 1,000 tests: the default set's kinds, then many more of each scenario and every board size

## What each scenario promises

scenario-wander = random steering that makes at least one turn
scenario-wall-top = ends on the top wall
scenario-wall-bottom = ends on the bottom wall
scenario-wall-left = ends on the left wall
scenario-wall-right = ends on the right wall
scenario-corner = leaves the board from a corner
scenario-along-walls = runs the whole length of all four walls
scenario-last-safe-cell = heads for each wall and turns on the last cell
scenario-earliest-death = ends at second 2
scenario-longest-game = ends at second 10000
scenario-longest-snake = has length 101 from second 100 to second 10000
scenario-body-hit = ends on the body, short of the tail
scenario-tail-hit = ends exactly on the tail
scenario-tail-chase = follows its tail with no slack for a whole lap
scenario-staircase = hits its tail after five turns that alternate left and right
scenario-figure-eight = crosses its path right behind the tail, then bites that crossing
scenario-cut-across = passes right behind the tail and, in the same run, hits the body
scenario-growing-chase = has no slack at several lengths, then hits the tail
scenario-exact-length = passes behind the tail, eats, and hits the tail, so any length error shows
scenario-closed-loop = returns to the start cell, which the tail never left
scenario-start-cell-chase = takes the start cell the second after the tail leaves it
scenario-same-second = turns with an apple, before a wall, behind the tail and at the crash
scenario-tied-turns = has turns that share one X and apply (other commands need --ties)
scenario-consecutive-turns = turns on four seconds in a row
scenario-turns-after-death = lists a turn later than the end
scenario-last-second-turn = lists a turn at X = 10000
scenario-long-final-run = crosses the whole board after its last turn
scenario-distant-turn = crosses the whole board while a wait kept in one byte would run out
scenario-no-apples = has no apple
scenario-max-apples = eats 100 apples
scenario-apples-in-a-row = eats on every step of a run from wall to wall
scenario-apple-revisit = crosses an eaten apple's cell, where growing again would be fatal
scenario-full-board = grows to cover every cell
scenario-spiral = winds inwards for at least eight runs
scenario-zigzag = makes at least three U-turns, each against the last
scenario-circles-left = turns left at least twelve times in a row
scenario-circles-right = turns right at least twelve times in a row
scenario-every-turn = dropping, flipping or shifting any turn changes the answer; ends on a wall
scenario-sensitive = exact-length, where each turn matters, and each apple's being on the path
scenario-sensitive-loop = closed-loop, where each turn matters, and each apple's exact cell
scenario-dense = has many turns and near misses, then ends on a wall, the body or the tail
scenario-extreme = takes one or two measures of the path as far as they go, and the body decides its end
scenario-sample-1 = the first official sample
scenario-sample-2 = the second official sample
scenario-sample-3 = the third official sample
scenario-uniform = every field uniformly random, with no steering (a baseline)
