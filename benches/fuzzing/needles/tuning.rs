//! The needles that the mutator was tuned on.

use baem::Rotation;

use crate::moment::{Entered, Needle};

pub const NEEDLES: [Needle; 10] = [
    Needle {
        name: "far-corner-after-a-turn-at-length-23",
        witness: "14/22/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/2 9/3 9/4 9/5 9/6 9/7 9/8 9/9 9/10 9/11 9/\
                  12 9/13 9/13 10/13 11/3/8 D/20 L/25 D",
        strikes: |m| {
            m.length == 23 && m.head == (m.side, m.side) && m.last_turn_second + 1 == m.second
        },
    },
    Needle {
        name: "left-turn-behind-the-tail-at-length-41",
        witness: "30/40/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/2 11/3 11/4 11/5 11/6 11/7 11/\
                  8 11/9 11/10 11/11 11/12 11/13 11/14 11/15 11/15 12/14 12/13 12/12 12/11 12/\
                  10 12/10 13/10 14/10 15/10 16/10 17/10 18/10 19/10 20/10 21/10 22/8/10 D/24 L/\
                  25 L/30 D/41 D/51 D/62 D/67 L",
        strikes: |m| {
            m.revisit as usize == m.length + 1
                && m.length == 41
                && m.turn == Some(Rotation::Left)
                && m.heading == 3
        },
    },
    Needle {
        name: "body-crash-in-the-centre-of-side-9",
        witness: "9/29/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/2 9/3 9/4 9/5 9/6 9/7 9/8 9/9 9/9 8/9 7/\
                  9 6/9 5/9 4/9 3/9 2/8 2/7 2/6 2/5 2/4 2/3 2/9/8 D/16 D/23 D/30 D/32 D/35 L/38 D/\
                  40 D/42 D",
        strikes: |m| {
            m.side == 9 && m.entered == Entered::Body && m.head == (5, 5) && m.length >= 30
        },
    },
    Needle {
        name: "top-wall-on-the-64th-turn",
        witness: "30/5/1 2/1 3/1 4/1 5/1 6/64/6 D/8 L/10 D/16 D/18 D/21 D/23 D/28 L/34 D/43 L/\
                  50 L/53 D/57 D/63 L/67 L/69 L/71 D/79 L/86 D/94 D/103 L/107 L/116 L/120 L/129 L/\
                  133 L/139 L/141 D/150 L/157 D/167 L/172 L/179 D/187 L/189 D/196 D/202 D/208 L/\
                  210 L/216 L/218 L/226 L/231 D/235 L/237 L/245 L/255 L/258 D/266 D/268 D/273 D/\
                  281 L/286 D/292 L/294 L/303 L/307 D/309 L/317 L/327 L/334 D/342 D/347 L/351 L",
        strikes: |m| {
            m.entered == Entered::Wall && m.head.0 == 0 && m.turns_made == 63 && m.turn.is_some()
        },
    },
    Needle {
        name: "apple-in-column-64-at-length-64",
        witness: "80/64/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/1 15/1 16/1 17/\
                  1 18/1 19/1 20/1 21/1 22/1 23/1 24/1 25/1 26/1 27/1 28/1 29/1 30/1 31/1 32/1 33/\
                  1 34/1 35/1 36/1 37/1 38/1 39/1 40/1 41/1 42/1 43/1 44/1 45/1 46/1 47/1 48/1 49/\
                  1 50/1 51/1 52/1 53/1 54/1 55/1 56/1 57/1 58/1 59/1 60/1 61/1 62/1 63/1 64/\
                  30 64/2/68 D/97 D",
        strikes: |m| {
            m.entered == Entered::Apple && m.head.1 == 64 && m.length == 64 && m.heading == 2
        },
    },
    Needle {
        name: "home-cell-at-second-1000",
        witness: "50/7/1 2/1 3/1 4/1 5/1 6/1 7/1 8/36/49 D/95 D/120 D/137 D/157 D/177 L/182 L/\
                  211 L/247 L/264 L/300 L/337 L/385 L/422 L/456 D/468 L/482 L/515 L/543 L/576 L/\
                  604 L/633 L/679 D/699 D/720 D/748 L/773 L/795 L/842 L/875 D/877 D/893 D/909 D/\
                  935 D/951 D/1000 D",
        strikes: |m| {
            m.head == (1, 1) && m.second == 1000 && m.length > 4 && m.turn == Some(Rotation::Right)
        },
    },
    Needle {
        name: "tail-bite-right-after-a-meal-on-an-edge",
        witness: "16/17/1 2/1 3/1 4/1 5/1 6/1 7/2 7/3 7/4 7/5 7/6 7/7 7/8 7/8 6/8 5/8 4/10 1/7/\
                  6 D/13 D/19 L/20 L/24 D/29 D/33 D",
        strikes: |m| {
            m.entered == Entered::Tail
                && m.last_meal_second + 1 == m.second
                && m.head.1 == 1
                && m.length == 18
        },
    },
    Needle {
        name: "tail-leaves-a-corner-on-the-50th-turn",
        witness: "20/6/1 2/1 3/1 4/1 5/1 6/2 6/50/5 D/9 D/13 D/17 L/18 L/24 L/29 D/33 D/36 D/40 D/\
                  42 L/46 D/51 L/53 D/59 D/65 D/71 L/74 D/79 D/83 D/86 L/91 D/96 D/101 L/107 L/\
                  109 L/115 L/119 D/122 D/126 D/130 L/133 L/135 L/141 L/147 L/153 D/155 D/157 D/\
                  160 D/162 D/165 D/169 D/175 L/178 D/182 D/187 D/194 L/196 D/199 D/206 L",
        strikes: |m| {
            m.tail == (1, m.side)
                && m.entered == Entered::Empty
                && m.turn.is_some()
                && m.turns_made == 49
                && m.length == 7
        },
    },
    Needle {
        name: "meal-after-a-long-fast-on-the-diagonal",
        witness: "85/9/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/47 47/45/49 D/87 L/122 D/159 D/224 D/277 L/\
                  296 L/358 L/407 L/473 L/503 D/521 D/586 D/618 D/702 L/754 L/797 L/828 L/871 D/\
                  924 D/987 D/1017 L/1038 L/1068 L/1143 L/1182 D/1191 D/1230 D/1295 D/1369 L/\
                  1388 D/1398 D/1449 D/1477 L/1507 D/1551 D/1579 D/1651 D/1682 D/1712 D/1753 L/\
                  1799 D/1842 D/1875 D/1913 L",
        strikes: |m| {
            m.entered == Entered::Apple
                && m.last_meal_second > 0
                && m.second - m.last_meal_second > 1500
                && m.head.0 == m.head.1
                && m.length == 9
        },
    },
    Needle {
        name: "tight-loop-crash-at-length-77",
        witness: "50/76/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/1 15/1 16/1 17/\
                  1 18/1 19/1 20/1 21/1 22/1 23/1 24/1 25/1 26/1 27/1 28/1 29/1 30/1 31/1 32/1 33/\
                  1 34/1 35/1 36/1 37/1 38/1 39/1 40/1 41/1 42/1 43/1 44/1 45/1 46/1 47/1 48/1 49/\
                  2 49/3 49/4 49/5 49/6 49/7 49/8 49/9 49/10 49/11 49/12 49/13 49/14 49/15 49/\
                  16 49/17 49/18 49/19 49/20 49/21 49/22 49/23 49/24 49/25 49/25 48/25 47/25 46/\
                  25 45/5/48 D/72 D/97 D/98 D/99 D",
        strikes: |m| {
            m.entered == Entered::Body && m.revisit == 4 && m.length == 77 && m.heading == 1
        },
    },
];
