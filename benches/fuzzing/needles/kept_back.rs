//! The needles that were kept out of tuning.

use baem::Rotation;

use crate::moment::{Entered, Needle};

pub const NEEDLES: [Needle; 10] = [
    Needle {
        name: "tail-bite-on-the-last-row-at-length-34",
        witness: "24/33/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/2 9/3 9/4 9/5 9/6 9/7 9/8 9/9 9/10 9/11 9/\
                  12 9/13 9/14 9/15 9/16 9/17 9/18 9/19 9/20 9/21 9/22 9/23 9/24 9/24 10/24 11/6/\
                  8 D/31 L/34 L/42 D/51 D/59 D",
        strikes: |m| {
            m.entered == Entered::Tail && m.length == 34 && m.head.0 == m.side && m.heading == 2
        },
    },
    Needle {
        name: "apple-on-a-turn-at-second-256",
        witness: "40/14/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/20 22/13/27 D/\
                  52 D/79 L/93 L/120 L/149 D/161 L/171 L/203 L/232 L/242 L/252 D/256 D",
        strikes: |m| {
            m.second == 256 && m.entered == Entered::Apple && m.turn.is_some() && m.length > 10
        },
    },
    Needle {
        name: "last-apple-in-a-corner-of-side-6",
        witness: "6/19/1 2/1 3/1 4/1 5/1 6/2 6/3 6/4 6/5 6/6 6/6 5/6 4/5 4/4 4/4 3/4 2/4 1/3 1/\
                  6 1/9/5 D/10 D/12 D/14 L/17 D/20 D/25 D/30 D/35 D",
        strikes: |m| {
            m.side == 6
                && m.entered == Entered::Apple
                && m.length == m.apples_listed
                && m.head == (m.side, 1)
                && m.length == 19
        },
    },
    Needle {
        name: "late-tail-bite-after-a-left-turn",
        witness: "90/11/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/49/60 D/101 L/130 D/178 D/\
                  223 D/259 D/294 L/347 L/382 L/471 D/515 D/590 D/669 D/744 D/801 D/855 D/921 D/\
                  975 L/976 L/1060 L/1097 D/1102 L/1154 L/1226 L/1312 D/1329 L/1332 L/1382 L/\
                  1429 L/1479 D/1521 D/1564 D/1597 L/1635 L/1668 D/1676 D/1727 D/1789 D/1840 L/\
                  1867 L/1905 L/1957 L/1995 D/2032 D/2071 D/2110 D/2115 L/2116 L/2121 L",
        strikes: |m| {
            m.second > 2000
                && m.entered == Entered::Tail
                && m.length == 12
                && m.last_rotation == Some(Rotation::Left)
                && m.last_turn_second + 1 == m.second
        },
    },
    Needle {
        name: "behind-the-tail-in-the-last-column-of-side-100",
        witness: "100/86/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/1 15/1 16/1 17/\
                  1 18/1 19/1 20/1 21/1 22/1 23/1 24/1 25/1 26/1 27/1 28/1 29/1 30/1 31/1 32/1 33/\
                  1 34/1 35/1 36/1 37/1 38/1 39/1 40/1 41/1 42/1 43/1 44/1 45/1 46/1 47/1 48/1 49/\
                  1 50/1 51/1 52/1 53/1 54/1 55/1 56/1 57/1 58/1 59/1 60/1 61/1 62/1 63/1 64/1 65/\
                  1 66/1 67/1 68/1 69/1 70/1 71/1 72/1 73/1 74/1 75/1 76/1 77/1 78/1 79/1 80/1 81/\
                  1 82/1 83/1 84/1 85/1 86/1 87/5/99 D/158 D/180 D/202 D/224 D",
        strikes: |m| {
            m.side == 100
                && m.head.1 == m.side
                && m.revisit as usize == m.length + 1
                && m.length > 80
        },
    },
    Needle {
        name: "u-turn-on-the-left-edge-at-second-513",
        witness: "45/4/1 2/1 3/1 4/1 5/22/42 D/83 L/85 L/126 L/154 L/198 L/226 L/250 L/283 L/\
                  307 L/325 L/341 L/370 D/388 D/430 L/440 D/442 D/464 D/501 D/505 L/512 L/513 L",
        strikes: |m| {
            m.turn.is_some()
                && m.turn == m.last_rotation
                && m.last_turn_second + 1 == m.second
                && m.head.1 == 1
                && m.second == 513
        },
    },
    Needle {
        name: "right-wall-after-a-meal-at-length-50",
        witness: "35/49/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/1 15/1 16/1 17/\
                  1 18/1 19/1 20/1 21/1 22/1 23/1 24/1 25/1 26/1 27/1 28/1 29/1 30/2 30/3 30/4 30/\
                  5 30/6 30/7 30/8 30/9 30/10 30/11 30/12 30/13 30/14 30/15 30/16 30/17 30/18 30/\
                  19 30/20 30/22 35/3/29 D/50 L/56 D",
        strikes: |m| {
            m.entered == Entered::Wall
                && m.heading == 0
                && m.last_meal_second + 1 == m.second
                && m.length == 50
                && m.turn.is_some()
        },
    },
    Needle {
        name: "behind-the-tail-in-a-corner-of-side-13",
        witness: "13/14/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/2 13/3 13/5/12 D/16 D/\
                  20 D/24 D/28 D",
        strikes: |m| {
            m.side == 13
                && m.revisit as usize == m.length + 1
                && m.head == (1, m.side)
                && m.length == 15
        },
    },
    Needle {
        name: "apple-on-the-last-of-100-turns",
        witness: "60/11/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/60 31/100/20 D/32 D/51 L/57 D/\
                  58 L/61 L/64 L/84 L/87 L/106 L/120 L/130 L/134 D/140 L/144 L/147 D/153 L/161 L/\
                  173 D/182 D/192 L/203 L/217 L/233 L/235 L/251 L/269 L/277 L/292 D/299 L/316 L/\
                  334 L/338 L/343 D/361 L/370 D/382 D/391 L/400 L/409 L/429 D/431 L/441 L/446 L/\
                  461 L/466 D/479 L/492 L/500 L/514 D/534 L/538 L/549 L/562 D/574 L/587 D/603 L/\
                  604 D/611 D/623 D/628 D/636 D/641 D/655 D/661 L/678 L/683 D/697 D/711 D/717 D/\
                  732 L/743 L/748 L/752 D/760 L/776 D/784 D/804 D/823 D/834 D/849 D/868 L/875 D/\
                  877 D/885 D/890 L/893 L/898 D/906 D/909 D/916 L/936 D/942 D/960 L/977 D/983 L/\
                  993 L/1027 L/1043 D/1047 L",
        strikes: |m| {
            m.turns_listed == 100
                && m.turns_made + 1 == m.turns_listed
                && m.turn == Some(Rotation::Left)
                && m.entered == Entered::Apple
                && m.head.0 == m.side
        },
    },
    Needle {
        name: "body-crash-next-to-the-tail-in-row-32",
        witness: "64/66/1 2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 11/1 12/1 13/1 14/1 15/1 16/1 17/\
                  1 18/1 19/1 20/1 21/1 22/1 23/1 24/1 25/1 26/1 27/1 28/1 29/1 30/2 30/3 30/4 30/\
                  5 30/6 30/7 30/8 30/9 30/10 30/11 30/12 30/13 30/14 30/15 30/16 30/17 30/18 30/\
                  19 30/20 30/21 30/22 30/23 30/24 30/25 30/26 30/27 30/28 30/29 30/30 30/31 30/\
                  32 30/32 31/32 32/32 33/32 34/32 35/32 36/7/29 D/60 L/68 D/84 D/101 D/117 D/\
                  126 D",
        strikes: |m| {
            m.entered == Entered::Body
                && m.revisit as usize + 1 == m.length
                && m.head.0 == 32
                && m.length > 60
                && m.turn.is_some()
        },
    },
];
