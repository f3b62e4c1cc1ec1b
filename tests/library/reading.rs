use baem::{Cell, Instance, Rotation, Ties, Turn};

use crate::game;

const CLEAN: &str = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";

#[test]
fn pasted_text_reads_like_clean_text_and_fails_validation() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).encode_utf16().flat_map(unit).collect()
    };
    let variants: [Vec<u8>; 15] = [
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("\u{feff}{CLEAN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.replace(' ', "\t").into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.replace(' ', "\u{3000}").into(),
        CLEAN.replace('\n', "\u{200b}\n").into(),
        CLEAN.replace('\n', "\n\n").into(),
        CLEAN.replace('\n', "  \n ").into(),
        CLEAN.replace('\n', " ").into(),
        CLEAN.replace("3 4", "03 +4").into(),
        CLEAN.to_lowercase().into(),
        CLEAN.trim_end().into(),
    ];
    for bytes in variants {
        assert_eq!(Instance::parse(&bytes, Ties::Refuse).unwrap().to_string(), CLEAN);
        assert!(Instance::parse_strict(&bytes, Ties::Refuse).is_err(), "{bytes:?}");
    }
}

type Reader = fn(String, Ties) -> Result<Instance, baem::ParseError>;

/// Each row is `input => line:column words of the message`.
fn check_errors(read: Reader, rows: &str) {
    for row in rows.lines().map(str::trim_start).filter(|row| !row.is_empty()) {
        let (input, expected) = row.split_once("=> ").unwrap();
        let (place, words) = expected.split_once(' ').unwrap();
        let input = input.strip_suffix(' ').unwrap_or(input).replace('/', "\n").replace('~', "\r");
        let error = read(input, Ties::Refuse).expect_err(row);
        assert_eq!(format!("{}:{}", error.line(), error.column()), place, "{row}: {error}");
        assert!(error.message().contains(words), "{row}: {error}");
    }
}

#[test]
fn both_readers_name_a_broken_rule() {
    for read in [Instance::parse as Reader, Instance::parse_strict] {
        check_errors(
            read,
            "1/0/1/1 D/ => 1:1 N is 1: expected 2 to 100
             101/0/1/1 D/ => 1:1 N is 101
             20/101/1/1 D/ => 2:1 K is 101: expected 0 to 100
             5/1/6 1/1/1 D/ => 3:1 (6, 1) is off the board: expected 1 to 5
             5/1/0 0/1/1 D/ => 3:1 off the board
             5/1/1 1/1/1 D/ => 3:1 start cell
             5/2/2 3/2 3/1/1 D/ => 4:1 duplicate
             5/0/0/1 D/ => 3:1 L is 0: expected 1 to 100
             5/0/101/1 D/ => 3:1 L is 101
             5/0/1/0 D/ => 4:1 X is 0: expected 1 to 10000
             5/0/1/10001 D/ => 4:1 X is 10001
             5/0/2/3 D/2 L/ => 5:1 X falls from 3 to 2
             5/0/2/3 D/3 L/ => 5:1 --ties",
        );
    }
}

#[test]
fn the_strict_reader_says_what_it_expected() {
    check_errors(
        Instance::parse_strict,
        "=> 1:1 expected the board side N, found the end of the file
         05/0/1/1 D/ => 1:1 a leading zero
         5~/0/1/1 D/ => 1:2 a carriage return
         5 /0/1/1 D/ => 1:2 expected a line end (LF), found a space
         5//0/1/1 D/ => 2:1 a blank line
         5/1/2  3/1/1 D/ => 3:3 expected the column of apple 1 of 1, found a space
         5/1/2\t3/1/1 D/ => 3:2 a tab
         5/1/2\u{a0}3/1/1 D/ => 3:2 a no-break space
         5/1/2 6/1/1 D/ => 3:3 off the board
         5/2/2 3/1/1 D/ => 4:2 the column of apple 2 of 2, found a line end
         5/0/1/1 d/ => 4:3 expected L or D, found 'd'
         5/0/1/1 D => 4:4 found the end of the file
         5/0/1/1 D// => 5:1 expected the end of the file
         5/0/1/1 \u{1}/ => 4:3 the byte 0x01
         \u{feff}5/0/1/1 D/ => 1:1 a UTF-8 byte order mark
         5/0/1/999999999999999999 D/ => 4:1 X is 999999999999999999
         5/0/1/9999999999999999999 D/ => 4:1 far too large",
    );
    let error = Instance::parse_strict(b"\xff\xfe5\0", Ties::Refuse).unwrap_err();
    assert!(error.message().contains("UTF-16"), "{error}");
}

#[test]
fn the_lenient_reader_names_the_cause() {
    check_errors(
        Instance::parse,
        "// => 1:1 empty
         5/ => 1:1 ends before the number of apples
         5/0/0/ => 3:1 no turn
         예제 입력 1/5/0/1/1 D => 1:1 \"예제\": an input holds only numbers
         5/2/2 3/1/1 D => 2:1 K says 2 apples, but the list has 1 apple
         5/0/2 3/1/1 D => 2:1 K says 0 apples, but the list has 1 apple
         5/2/2 3/4/1/1 D => 4:1 apple 2 of 2, found 1 value
         5/1/2 3 4/1/1 D => 3:1 apple 1 of 1, found 3 values
         5/1/2 3/1/1/1 D => 6:3 a number is missing or extra
         5/1/2 3/1 D => 4:3 a number is missing or extra
         5 1 2 3 4 1 1 D => 1:15 a number is missing or extra
         5/0/2/1 D => 3:1 L says 2 turns, but the list has 1 turn
         5/0/1/1 D/2 L => 3:1 L says 1 turn, but the list has 2 turns
         5/0/2/1 D/2 => 5:1 no L or D after it
         5/0/1/1 D/9 => 5:1 follows the last turn
         5/0/1/1  R => 4:4 a right turn is written D
         5/0/1/1D => 4:1 with spaces between them
         5/0/1/- D => 4:1 unexpected text \"-\"
         5/0/1/1\0 D => 4:1 save the file as UTF-8
         5/1/-1 2/1/1 D => 3:1 off the board
         5~0~1~99999999999999999999999 D => 4:1 \"99999999999999999999\"...",
    );
}

#[test]
fn the_size_limit_is_one_mebibyte() {
    let padded = |size: usize| CLEAN.to_owned() + &" ".repeat(size - CLEAN.len());
    assert!(Instance::parse(padded(1 << 20), Ties::Refuse).is_ok());
    for read in [Instance::parse as Reader, Instance::parse_strict] {
        assert!(read(padded((1 << 20) + 1), Ties::Refuse).unwrap_err().message().contains("1 MiB"));
    }
}

#[test]
fn the_constructor_checks_its_parts() {
    let turn = Turn { second: 1, rotation: Rotation::Right };
    let apple = Cell { row: 1, col: 2 };
    assert_eq!(Instance::new(2, vec![apple], vec![turn], Ties::Refuse), Ok(game("2/1/1 2/1/1 D")));
    assert!(Instance::new(2, vec![apple; 2], vec![turn], Ties::Allow).is_err());
    assert!(Instance::new(2, vec![], vec![], Ties::Allow).is_err());
    assert!(Instance::new(2, vec![], vec![turn; 2], Ties::Refuse).is_err());
    assert!(Instance::new(2, vec![], vec![turn; 2], Ties::Allow).unwrap().has_ties());
}
