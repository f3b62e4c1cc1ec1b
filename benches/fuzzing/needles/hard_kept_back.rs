//! Harder needles, model-written without sight of the generators. They are for scoring only, so
//! do not read them while tuning.

use baem::Rotation;

use crate::moment::{Entered, Needle};

pub const NEEDLES: [Needle; 15] = [
    Needle {
        name: "bottom-row-meal-at-second-256",
        witness: "20/32/7 1/8 1/9 1/10 1/11 1/12 1/13 1/13 2/13 4/13 5/13 6/13 7/13 8/13 9/13 12/\
                  13 13/13 14/13 15/13 16/13 17/13 19/20 17/20 16/20 15/20 14/20 13/20 12/20 11/\
                  20 10/19 10/20 9/20 8/25/2 D/18 L/35 L/43 L/52 L/57 L/63 D/67 D/74 D/90 L/98 L/\
                  106 L/122 D/132 L/134 L/152 L/171 L/182 L/201 D/208 D/218 D/228 D/236 D/246 D/\
                  256 D",
        strikes: |m| {
            m.second == 256
                && m.entered == Entered::Apple
                && m.length == 32
                && m.head.0 == m.side
                && m.turn == Some(Rotation::Right)
                && m.turns_made == 24
                && m.heading == 2
        },
    },
    Needle {
        name: "crowded-side-6-tail-bite-at-second-45",
        witness: "6/25/2 4/3 4/4 4/5 4/5 3/5 2/5 1/4 1/3 1/2 1/3 3/4 3/5 5/5 6/6 6/6 5/6 4/6 3/6 2/\
                  6 1/1 5/1 6/2 6/3 6/3 5/14/3 D/7 D/10 D/14 D/17 D/19 D/20 L/22 L/25 D/26 D/31 D/\
                  36 D/41 D/43 D",
        strikes: |m| {
            m.side == 6
                && m.entered == Entered::Tail
                && m.length == 26
                && m.second == 45
                && m.heading == 2
        },
    },
    Needle {
        name: "final-turn-of-100-on-a-tail-bite",
        witness: "25/19/13 18/13 19/13 21/13 22/13 23/12 23/11 23/10 23/9 23/8 23/7 23/6 23/5 23/\
                  4 23/3 23/2 23/1 23/1 22/4 8/100/13 D/15 D/26 L/34 L/38 L/42 L/48 L/49 L/60 L/\
                  65 D/67 D/77 D/83 L/91 D/92 D/111 L/116 L/126 L/131 L/141 L/143 L/149 D/151 L/\
                  158 L/164 L/166 L/172 D/175 D/176 D/182 L/189 D/193 L/197 L/211 D/216 D/221 D/\
                  237 L/250 D/251 D/256 D/263 L/276 L/279 L/286 L/295 L/300 L/303 L/314 D/320 D/\
                  338 D/348 D/349 L/353 L/354 L/364 L/372 L/381 D/384 D/388 D/398 L/411 D/412 D/\
                  413 D/425 L/435 D/442 D/453 D/464 D/479 L/482 L/495 D/496 D/505 L/508 D/509 D/\
                  521 L/526 L/538 L/542 L/545 D/552 L/570 L/571 L/576 L/579 L/580 D/582 D/592 D/\
                  606 L/612 L/627 L/637 L/656 L/668 L/683 L/687 L/688 D/691 L/693 L/700 D",
        strikes: |m| {
            m.turns_made == 99
                && m.turn.is_some()
                && m.entered == Entered::Tail
                && m.length == 20
                && m.head.0 == 1
        },
    },
    Needle {
        name: "flat-index-4095-on-side-64",
        witness: "64/8/57 64/58 64/59 64/60 64/61 64/62 64/63 64/64 64/14/29 D/50 D/60 L/92 L/\
                  105 L/143 D/161 D/193 D/229 D/274 D/312 D/318 L/329 D/384 D",
        strikes: |m| {
            m.side == 64
                && m.head == (64, 64)
                && m.entered == Entered::Apple
                && m.length == 8
                && m.second.is_multiple_of(64)
        },
    },
    Needle {
        name: "head-and-tail-in-opposite-corners",
        witness: "17/48/7 1/6 1/5 1/4 1/3 1/2 1/1 16/1 17/2 17/3 17/3 16/3 14/3 13/3 12/3 11/3 10/\
                  3 9/3 8/3 7/3 6/3 5/2 5/2 4/2 3/2 2/9 1/10 1/11 1/11 2/12 2/13 2/14 2/15 2/16 2/\
                  16 3/16 4/16 5/16 6/16 7/16 8/17 8/17 7/17 6/17 5/17 4/17 3/17 2/17 1/17/14 D/\
                  23 D/34 D/36 L/39 D/46 D/62 D/64 D/76 D/77 L/81 L/90 L/91 D/96 L/102 D/103 D/\
                  110 D",
        strikes: |m| {
            m.head == (m.side, 1)
                && m.tail == (1, m.side)
                && m.entered == Entered::Apple
                && m.length == 48
                && m.turns_made == 16
        },
    },
    Needle {
        name: "hundredth-apple-in-the-bottom-left-corner",
        witness: "33/100/30 14/30 15/30 16/30 17/30 18/30 19/30 20/30 21/30 22/30 23/30 24/30 25/\
                  30 26/30 27/30 28/30 29/30 30/30 31/29 31/28 31/27 31/26 31/25 31/24 31/23 31/\
                  22 31/21 31/20 31/19 31/18 31/17 31/16 31/15 31/14 31/13 31/12 31/11 31/10 31/\
                  9 31/8 31/7 31/6 31/5 31/4 31/3 31/2 31/1 31/1 30/2 21/3 21/4 21/5 21/6 21/7 21/\
                  8 21/9 21/10 21/11 21/12 21/13 21/13 20/13 19/13 18/13 17/13 16/13 15/13 14/\
                  13 13/13 12/13 11/13 10/13 9/13 8/13 7/13 6/13 5/13 4/13 3/13 2/13 1/14 1/15 1/\
                  16 1/17 1/18 1/19 1/20 1/21 1/22 1/23 1/24 1/25 1/26 1/27 1/28 1/29 1/30 1/31 1/\
                  32 1/33 1/10/28 D/48 D/73 L/82 L/109 L/138 L/148 L/160 D/180 L/200 L",
        strikes: |m| {
            m.entered == Entered::Apple
                && m.length == 100
                && m.head == (m.side, 1)
                && m.heading == 1
                && m.side == 33
        },
    },
    Needle {
        name: "left-wall-just-past-second-8192",
        witness: "100/32/20 41/20 40/20 39/20 38/20 37/20 36/20 35/20 34/20 33/20 32/20 31/20 29/\
                  20 28/20 27/20 24/20 23/20 22/20 21/20 20/20 19/20 18/20 17/20 16/20 15/20 14/\
                  20 13/20 11/20 10/20 9/20 8/20 7/20 5/98/25 D/124 L/198 L/297 L/391 L/490 L/\
                  550 L/649 D/683 D/781 D/880 D/978 D/1068 D/1167 L/1175 L/1274 L/1361 L/1457 L/\
                  1535 L/1597 L/1686 D/1717 D/1816 D/1911 D/2010 D/2108 D/2203 D/2219 D/2314 L/\
                  2395 L/2494 L/2591 L/2690 L/2789 L/2884 L/2983 D/2984 D/3082 D/3175 D/3273 D/\
                  3364 D/3452 L/3457 L/3545 L/3644 L/3741 L/3840 L/3937 L/4036 L/4134 L/4186 L/\
                  4284 D/4329 D/4424 D/4521 D/4614 D/4638 D/4735 L/4807 L/4884 L/4980 D/4996 D/\
                  5095 D/5188 D/5285 D/5378 D/5405 D/5490 L/5560 L/5651 L/5749 L/5848 L/5946 L/\
                  6037 L/6131 D/6139 D/6227 D/6228 D/6321 L/6419 L/6518 L/6617 L/6714 L/6813 L/\
                  6910 L/7009 L/7108 L/7206 L/7265 L/7363 L/7422 L/7521 L/7620 L/7718 L/7817 L/\
                  7915 L/8014 L/8094 L",
        strikes: |m| {
            m.entered == Entered::Wall
                && m.head.1 == 0
                && (8192..8200).contains(&m.second)
                && m.length == 33
                && m.last_rotation == Some(Rotation::Left)
        },
    },
    Needle {
        name: "length-turns-and-side-all-37",
        witness: "37/36/35 28/35 27/35 26/35 25/35 24/35 23/35 22/35 21/35 20/35 19/35 18/34 18/\
                  33 18/32 18/31 18/30 18/29 18/28 18/27 18/25 18/24 18/23 18/21 18/20 18/19 19/\
                  19 20/13 21/10 21/10 20/10 19/13 19/14 19/15 19/16 19/17 19/18 19/37/9 D/17 L/\
                  18 D/28 L/35 L/48 L/57 L/76 L/83 L/86 D/101 L/111 D/115 D/117 D/131 L/147 L/\
                  157 L/172 L/173 L/181 D/189 D/201 L/212 D/222 L/229 L/254 L/277 L/295 L/315 L/\
                  319 L/344 D/367 D/381 D/397 D/400 L/409 L/411 L",
        strikes: |m| {
            m.side == 37
                && m.length == 37
                && m.turns_made == 37
                && m.entered == Entered::Body
                && m.head.0 == m.head.1
        },
    },
    Needle {
        name: "meal-and-turn-after-a-run-of-99",
        witness: "100/12/64 12/64 11/64 10/64 9/64 8/64 7/64 6/64 5/64 4/64 3/64 2/64 1/11/40 D/\
                  129 L/184 L/259 L/322 L/348 L/379 D/415 L/451 L/464 L/563 L",
        strikes: |m| {
            m.last_turn_second + 99 == m.second
                && m.entered == Entered::Apple
                && m.head == (64, 1)
                && m.length == 12
                && m.turn == Some(Rotation::Left)
        },
    },
    Needle {
        name: "no-apples-top-wall-at-second-2047",
        witness: "63/0/61/1 D/59 D/60 D/110 D/158 D/171 D/215 L/234 L/244 L/281 D/290 D/331 L/\
                  350 L/373 L/376 L/412 D/427 D/483 L/491 L/552 L/593 L/620 L/641 D/676 L/711 L/\
                  737 L/760 L/775 L/797 L/806 L/853 L/873 L/902 L/931 L/970 D/971 D/1028 D/1051 D/\
                  1107 D/1159 D/1204 D/1245 D/1289 D/1328 D/1383 D/1386 D/1425 L/1478 L/1519 L/\
                  1574 L/1608 L/1645 D/1663 L/1676 L/1728 L/1770 L/1832 L/1856 L/1901 L/1939 L/\
                  1984 L",
        strikes: |m| {
            m.apples_listed == 0
                && m.entered == Entered::Wall
                && m.head.0 == 0
                && m.second == 2047
                && m.turns_made == m.turns_listed
                && m.head.1 == m.side
        },
    },
    Needle {
        name: "revisit-after-256-seconds-in-row-16",
        witness: "28/16/6 22/7 22/8 22/9 22/12 22/13 22/14 22/15 22/15 21/15 20/15 19/15 18/15 17/\
                  15 15/15 13/15 12/36/18 D/21 L/29 D/35 D/55 L/63 L/80 D/88 D/101 D/109 D/112 L/\
                  119 D/128 D/133 D/153 D/160 D/173 D/184 D/196 D/209 D/222 L/224 L/233 D/235 L/\
                  241 L/255 L/280 D/291 D/317 D/324 D/350 L/370 L/375 L/389 D/399 L/400 L",
        strikes: |m| {
            m.revisit == 256
                && m.head.0 == 16
                && m.length == 17
                && m.turn == Some(Rotation::Left)
                && m.last_turn_second + 1 == m.second
                && m.head.1 == 12
                && m.heading == 1
        },
    },
    Needle {
        name: "second-1024-behind-the-tail",
        witness: "40/14/16 22/15 22/14 22/13 22/12 22/11 22/10 22/10 21/11 21/12 21/13 21/14 21/\
                  15 21/16 21/52/29 D/56 L/64 D/74 D/98 D/131 L/144 L/174 L/213 L/240 L/278 L/\
                  304 L/337 L/364 L/390 L/414 L/433 D/434 D/437 D/445 D/459 L/465 L/494 D/511 D/\
                  532 D/567 D/579 D/611 D/626 D/650 D/671 D/694 D/711 D/738 D/743 L/746 D/768 D/\
                  778 D/811 L/834 L/841 L/867 D/895 D/918 D/951 D/964 D/992 D/993 D/1009 L/1016 L/\
                  1017 L/1024 D",
        strikes: |m| {
            m.second == 1024
                && m.revisit as usize == m.length + 1
                && m.length == 15
                && m.heading == 1
                && m.turn.is_some()
        },
    },
    Needle {
        name: "square-of-four-bites-its-tail-in-the-top-row",
        witness: "45/3/1 45/2 45/2 44/19/31 D/53 D/57 L/71 L/86 L/89 L/110 L/117 D/135 D/145 D/\
                  179 D/192 L/196 L/224 L/252 D/267 D/298 D/299 D/300 D",
        strikes: |m| {
            m.entered == Entered::Tail
                && m.length == 4
                && m.head == (1, m.side - 1)
                && m.last_meal_second + 1 == m.second
                && m.second > 255
        },
    },
    Needle {
        name: "tail-chase-round-a-corner-of-side-10",
        witness: "10/54/6 5/7 5/8 5/9 7/9 8/9 9/9 10/10 10/10 9/10 8/10 7/10 6/10 5/10 4/8 7/8 8/\
                  7 8/6 8/5 8/4 8/3 8/3 7/3 3/4 3/5 3/6 3/7 3/8 3/9 3/10 3/10 2/10 1/9 1/8 1/7 1/\
                  6 1/5 1/4 1/3 1/2 1/2 2/2 3/2 4/2 5/2 7/2 8/2 9/2 10/3 10/4 10/5 10/6 10/7 10/\
                  8 10/18/5 D/13 D/15 D/21 D/22 D/28 L/33 D/34 D/40 D/42 D/46 L/51 L/56 L/63 D/\
                  65 D/73 D/82 D/90 D",
        strikes: |m| {
            m.side == 10
                && m.revisit as usize == m.length + 1
                && m.length == 55
                && m.head == (10, 10)
                && m.last_meal_second + 2 == m.second
                && m.turns_made == 17
                && m.second == 90
        },
    },
    Needle {
        name: "u-turn-between-two-meals-in-cell-8-8",
        witness: "15/47/3 10/3 9/3 8/3 7/3 5/3 4/3 3/3 2/4 2/6 2/6 3/6 4/6 5/6 7/6 8/6 9/6 11/6 12/\
                  6 13/6 14/6 15/7 15/8 15/9 15/10 15/11 15/12 15/13 15/14 15/15 15/15 14/15 13/\
                  15 12/15 11/14 11/13 11/12 11/12 9/12 8/12 7/11 7/10 7/9 7/8 7/7 7/7 8/8 8/18/\
                  5 D/18 D/23 D/32 D/37 D/46 L/50 L/61 L/69 L/72 L/85 D/94 D/98 D/101 L/105 D/\
                  110 D/111 D/112 D",
        strikes: |m| {
            m.head == (8, 8)
                && m.entered == Entered::Apple
                && m.last_meal_second + 1 == m.second
                && m.last_turn_second + 1 == m.second
                && m.turn == m.last_rotation
                && m.length == 47
                && m.side == 15
                && m.turns_made == 17
                && m.heading == 1
        },
    },
];
