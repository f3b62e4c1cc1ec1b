//! Mistakes at the walls, in the printed answer, and in sizes, integer widths and speed.

use super::Mistake;
use super::model::{APPLE, Deviation::*, Outcome, Stage::*};
use crate::problem::grid::Point;

/// A model that wastes more simple operations than this, about a second's worth, is too slow.
const WASTE_LIMIT: u64 = 1_000_000_000;

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "top-wall-too-far",
        witness: "2/0/1/1 L",
        deviations: &[Instead(Wall, |world| world.walls(0, 1, world.side, world.side))],
    },
    Mistake {
        name: "left-wall-too-far",
        witness: "2/0/2/1 D/2 D",
        deviations: &[Instead(Wall, |world| world.walls(1, 0, world.side, world.side))],
    },
    Mistake {
        name: "bottom-wall-too-far",
        witness: "2/0/1/1 D",
        deviations: &[Instead(Wall, |world| world.walls(1, 1, world.side + 1, world.side))],
    },
    Mistake {
        name: "right-wall-too-far",
        witness: "2/0/1/2 L",
        deviations: &[Instead(Wall, |world| world.walls(1, 1, world.side, world.side + 1))],
    },
    Mistake {
        name: "near-walls-too-far",
        witness: "2/0/1/1 L",
        deviations: &[Instead(Wall, |world| world.walls(0, 0, world.side, world.side))],
    },
    Mistake {
        name: "far-walls-too-far",
        witness: "2/0/1/2 L",
        deviations: &[Instead(Wall, |world| world.walls(1, 1, world.side + 1, world.side + 1))],
    },
    Mistake {
        name: "bottom-wall-too-near",
        witness: "2/0/1/1 D",
        deviations: &[Instead(Wall, |world| world.walls(1, 1, world.side - 1, world.side))],
    },
    Mistake {
        name: "right-wall-too-near",
        witness: "2/0/1/1 L",
        deviations: &[Instead(Wall, |world| world.walls(1, 1, world.side, world.side - 1))],
    },
    Mistake {
        name: "far-walls-too-near",
        witness: "2/0/1/1 L",
        deviations: &[Instead(Wall, |world| world.walls(1, 1, world.side - 1, world.side - 1))],
    },
    Mistake {
        name: "left-wall-too-near",
        witness: "2/0/2/1 D/2 D",
        deviations: &[Instead(Wall, |world| world.walls(1, 2, world.side, world.side))],
    },
    Mistake {
        name: "walls-at-largest-board",
        witness: "2/0/1/2 L",
        deviations: &[Instead(Wall, |world| world.walls(1, 1, 100, 100))],
    },
    Mistake {
        name: "negative-index-wraps",
        witness: "2/0/1/1 L",
        deviations: &[Instead(Wall, |world| {
            let wrapped = |at: i32| if at < 1 { at + world.side } else { at };
            let inside = Point::new(wrapped(world.head.row), wrapped(world.head.col));
            world.end_if(!inside.is_on_board(world.side as u8));
        })],
    },
    Mistake {
        name: "board-read-before-wall-check",
        witness: "2/0/1/2 L",
        deviations: &[After(Advance, |world| {
            world.crash_if(world.head.row > world.side || world.head.col > world.side)
        })],
    },
    Mistake {
        name: "apple-checked-before-wall",
        witness: "2/1/2 1/1/2 L",
        deviations: &[Instead(Wall, |world| {
            let (Point { row, col }, side) = (world.head, world.side);
            let alias =
                Point::new(row + (col - 1).div_euclid(side), (col - 1).rem_euclid(side) + 1);
            if world.holds(alias, APPLE) {
                *world.cell(alias) &= !APPLE;
                *world.cell(world.head) |= APPLE;
            } else {
                world.walls(1, 1, side, side);
            }
        })],
    },
    Mistake {
        name: "wall-foreseen-before-bite",
        witness: "2/3/1 2/2 2/2 1/4/1 D/2 D/3 D/5 D",
        deviations: &[Instead(Body, |world| {
            let next = world.turns.get(world.next_turn);
            let steps = next.map_or(0, |turn| (turn.0 - world.second).clamp(0, world.side));
            if world.head.ahead(world.heading, steps).is_on_board(world.side as u8) {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "answer-one-less",
        witness: "2/0/1/1 L",
        deviations: &[After(Report, |world| world.add_to_answer(-1))],
    },
    Mistake {
        name: "answer-one-more",
        witness: "2/0/1/1 L",
        deviations: &[After(Report, |world| world.add_to_answer(1))],
    },
    Mistake {
        name: "wall-hit-one-less",
        witness: "2/0/1/1 L",
        deviations: &[After(Report, |world| world.add_to_answer(-i64::from(!world.hit_body)))],
    },
    Mistake {
        name: "debug-output",
        witness: "2/0/1/1 L",
        deviations: &[After(Report, |world| {
            if let Some(Outcome::Answer(answer)) = world.outcome {
                world.outcome = Some(Outcome::Buried(answer));
            }
        })],
    },
    Mistake {
        name: "turn-table-too-small",
        witness: "2/0/1/10000 L",
        deviations: &[After(Read, |world| {
            world.crash_if(world.turns.iter().any(|turn| turn.0 >= 10_000))
        })],
    },
    Mistake {
        name: "turn-table-sized-by-board",
        witness: "2/0/1/5 D",
        deviations: &[After(Read, |world| {
            world.crash_if(world.turns.iter().any(|turn| turn.0 > world.side * world.side))
        })],
    },
    Mistake {
        name: "board-too-small",
        witness: "100/0/1/99 L",
        deviations: &[After(Wall, |world| {
            world.crash_if(world.head.row == 100 || world.head.col == 100)
        })],
    },
    Mistake {
        name: "border-too-small",
        witness: "100/0/1/100 D",
        deviations: &[After(Advance, |world| {
            world.crash_if(world.head.row == 101 || world.head.col == 101)
        })],
    },
    Mistake {
        name: "apple-array-too-small",
        witness: "11/100/2 11/3 1/4 6/6 2/2 2/6 6/4 11/4 7/7 6/2 3/2 1/7 11/5 5/7 10/3 2/7 2/\
                  4 1/4 5/4 2/7 9/6 8/5 6/2 8/3 3/1 7/4 4/1 11/3 10/5 1/2 10/5 9/8 6/5 2/5 7/\
                  7 3/8 2/8 3/2 6/8 5/9 2/9 4/5 3/4 9/1 4/6 4/2 4/3 6/9 6/8 9/8 7/6 10/3 8/9 7/\
                  5 11/6 11/1 10/1 8/10 1/9 3/10 2/6 5/8 10/3 7/8 4/1 5/8 1/2 7/9 8/6 3/7 7/\
                  2 5/6 7/3 9/6 1/3 4/10 3/8 11/7 5/10 4/5 10/2 9/5 8/9 5/1 6/4 3/7 1/10 5/1 3/\
                  3 5/4 8/6 9/9 1/5 4/8 8/4 10/7 8/3 11/7 4/1 9/1 2/1/1 D",
        deviations: &[After(Read, |world| world.crash_if(world.apples.len() == 100))],
    },
    Mistake {
        name: "turn-array-too-small",
        witness: "2/0/100/1 L/2 D/3 L/4 D/5 L/6 L/7 D/8 L/9 D/10 L/11 L/12 D/13 D/14 D/15 L/\
                  16 L/17 D/18 D/19 L/20 D/21 L/22 L/23 L/24 D/25 D/26 L/27 D/28 L/29 D/30 L/\
                  31 L/32 L/33 L/34 D/35 L/36 D/37 D/38 D/39 D/40 D/41 L/42 D/43 D/44 L/45 L/\
                  46 L/47 L/48 D/49 D/50 L/51 L/52 D/53 L/54 D/55 L/56 L/57 D/58 L/59 L/60 D/\
                  61 D/62 D/63 L/64 L/65 D/66 L/67 D/68 D/69 L/70 L/71 L/72 D/73 D/74 D/75 D/\
                  76 L/77 D/78 L/79 D/80 D/81 L/82 L/83 D/84 D/85 D/86 L/87 L/88 L/89 L/90 D/\
                  91 L/92 D/93 D/94 L/95 D/96 D/97 D/98 D/99 L/100 D",
        deviations: &[After(Read, |world| world.crash_if(world.turns.len() == 100))],
    },
    Mistake {
        name: "body-array-too-small",
        witness: "52/100/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/1 15/1 16/\
                  1 17/1 18/1 19/1 20/1 21/1 22/1 23/1 24/1 25/1 26/1 27/1 28/1 29/1 30/1 31/\
                  1 32/1 33/1 34/1 35/1 36/1 37/1 38/1 39/1 40/1 41/1 42/1 43/1 44/1 45/1 46/\
                  1 47/1 48/1 49/1 50/2 50/3 50/4 50/5 50/6 50/7 50/8 50/9 50/10 50/11 50/\
                  12 50/13 50/14 50/15 50/16 50/17 50/18 50/19 50/20 50/21 50/22 50/23 50/\
                  24 50/25 50/26 50/27 50/28 50/29 50/30 50/31 50/32 50/33 50/34 50/35 50/\
                  36 50/37 50/38 50/39 50/40 50/41 50/42 50/43 50/44 50/45 50/46 50/47 50/\
                  48 50/49 50/50 50/51 50/52 50/1/49 D",
        deviations: &[After(Shed, |world| world.crash_if(world.body.len() > 100))],
    },
    Mistake {
        name: "body-capped-at-100",
        witness: "27/99/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/1 15/1 16/\
                  1 17/1 18/1 19/1 20/1 21/1 22/1 23/1 24/1 25/1 26/1 27/2 27/3 27/4 27/5 27/\
                  6 27/7 27/8 27/9 27/10 27/11 27/12 27/13 27/14 27/15 27/16 27/17 27/18 27/\
                  19 27/20 27/21 27/22 27/23 27/24 27/25 27/26 27/26 26/26 25/26 24/26 23/\
                  26 22/26 21/26 20/26 19/26 18/26 17/26 16/26 15/26 14/26 13/26 12/26 11/\
                  26 10/26 9/26 8/26 7/26 6/26 5/26 4/26 3/26 2/25 2/24 2/23 2/22 2/21 2/20 2/\
                  19 2/18 2/17 2/16 2/15 2/14 2/13 2/12 2/11 2/10 2/9 2/8 2/7 2/6 2/5 2/4 2/\
                  3 2/3/26 D/51 D/76 D",
        deviations: &[After(Eat, |world| world.shed_if(world.body.len() > 100))],
    },
    Mistake {
        name: "path-array-sized-by-board",
        witness: "2/0/3/1 D/2 D/3 D",
        deviations: &[After(Eat, |world| world.crash_if(world.second >= world.side * world.side))],
    },
    Mistake {
        name: "ring-buffer-wrap",
        witness: "100/3/1 2/1 3/1 4/4/99 D/126 D/127 D/128 D",
        deviations: &[Instead(Body, |world| {
            let newest = world.second as usize - 1;
            if newest % 128 + 1 >= world.body.len() {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "recursion-too-deep",
        witness: "92/0/10/90 D/181 D/271 D/362 D/453 D/544 D/635 D/726 D/817 D/908 D",
        deviations: &[After(Clock, |world| world.crash_if(world.second >= 1000))],
    },
    Mistake {
        name: "clock-stops-at-9999",
        witness: "100/0/100/99 D/198 D/297 D/396 D/495 D/594 D/693 D/792 D/891 D/990 D/1089 D/\
                  1188 D/1287 D/1386 D/1485 D/1584 D/1683 D/1782 D/1881 D/1980 D/2079 D/2178 D/\
                  2277 D/2376 D/2475 D/2574 D/2673 D/2772 D/2871 D/2970 D/3069 D/3168 D/3267 D/\
                  3366 D/3465 D/3564 D/3663 D/3762 D/3861 D/3960 D/4059 D/4158 D/4257 D/4356 D/\
                  4455 D/4554 D/4653 D/4752 D/4851 D/4950 D/5049 D/5148 D/5247 D/5346 D/5445 D/\
                  5544 D/5643 D/5742 D/5841 D/5940 D/6039 D/6138 D/6237 D/6336 D/6435 D/6534 D/\
                  6633 D/6732 D/6831 D/6930 D/7029 D/7128 D/7227 D/7326 D/7425 D/7524 D/7623 D/\
                  7722 D/7821 D/7920 D/8019 D/8118 D/8217 D/8316 D/8415 D/8514 D/8613 D/8712 D/\
                  8811 D/8910 D/9009 D/9108 D/9207 D/9306 D/9405 D/9504 D/9603 D/9702 D/9801 D/\
                  9900 D",
        deviations: &[After(Clock, |world| world.stop_if(world.second >= 10_000, Outcome::Silent))],
    },
    Mistake {
        name: "clock-stops-at-100",
        witness: "51/0/1/50 D",
        deviations: &[After(Clock, |world| world.stop_if(world.second > 100, Outcome::Silent))],
    },
    Mistake {
        name: "time-in-a-byte",
        witness: "2/0/1/257 D",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.0 = (turn.0 as i8).into())
        })],
    },
    Mistake {
        name: "times-compared-by-identity",
        witness: "87/0/3/86 D/172 D/257 D",
        deviations: &[After(Read, |world| world.turns.retain(|turn| turn.0 <= 256))],
    },
    Mistake {
        name: "history-copied",
        witness: "100/31/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/1 15/1 16/\
                  1 17/1 18/1 19/1 20/1 21/1 22/1 23/1 24/1 25/1 26/1 27/1 28/1 29/1 30/1 31/\
                  1 32/79/92 D/191 D/283 D/382 D/481 D/580 D/679 D/778 D/877 D/976 D/1075 D/\
                  1174 D/1273 D/1372 D/1471 D/1570 D/1669 D/1768 D/1867 D/1966 D/2065 D/2164 D/\
                  2263 D/2362 D/2461 D/2560 D/2659 D/2758 D/2857 D/2956 D/3055 D/3154 D/3253 D/\
                  3352 D/3451 D/3550 D/3649 D/3748 D/3847 D/3946 D/4045 D/4144 D/4243 D/4342 D/\
                  4441 D/4540 D/4639 D/4738 D/4837 D/4936 D/5035 D/5134 D/5233 D/5332 D/5431 D/\
                  5530 D/5629 D/5728 D/5827 D/5926 D/6025 D/6124 D/6223 D/6322 D/6421 D/6520 D/\
                  6619 D/6718 D/6817 D/6916 D/7015 D/7114 D/7213 D/7312 D/7411 D/7510 D/7609 D/\
                  7708 D/7807 D",
        deviations: &[
            After(Shed, |world| world.waste += world.body.len() as u64 * world.second as u64),
            After(Report, |world| world.stop_if(world.waste > WASTE_LIMIT, Outcome::TooSlow)),
        ],
    },
];
