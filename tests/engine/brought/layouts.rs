use super::{invalid, refused};
use flipfield::minesweeper::Game;
use flipfield::{ErrorKind, Result, Size};

fn load(text: &str) -> Result<Game> {
    text.parse()
}

fn layout(text: &str) -> String {
    load(text).unwrap().layout().unwrap().to_rows().join("/")
}

#[test]
fn a_game_id_opens_its_first_click() {
    for text in [
        "4x3:0,2,u801",
        "4x3n2a:0,2,u801",
        "#4x3:0,2,u801",
        "https://example.org/puzzles/mines.html#4x3:0,2,u801",
        "Try this:\n`mines.html#4x3%3A0%2C2%2Cu801`\n",
    ] {
        assert_eq!(layout(text), "MEEE/111E/BB1M", "{text}");
        assert!(!load(text).unwrap().undo());
    }
    for (text, cause) in [
        ("9x9:r10,u,0123", "once the first cell is open"),
        ("9x9n10#12345", "once the first cell is open"),
        ("4x3:0,2,u80", "take 3 digits"),
        ("4x3:0,2,u8010", "take 3 digits"),
        ("3x3:0,2,u801", "take 3 digits"),
        ("4x3:0,0,u801", "on a mine"),
        ("4x3:4,0,u801", "off the board"),
        ("0x3:0,0,u", "must have a cell"),
        ("4x3:0,2,u801\n4x3:0,2,u801", "takes one line"),
    ] {
        invalid(load(text), cause);
    }
    refused(load("99999999999999999999x9:0,0,u0"), ErrorKind::TooLarge, "1024");
}

/// The IDs were masked by a separate program. Their halves take several hashes, and end in spare bits.
#[test]
fn a_masked_game_id_is_its_plain_one() {
    for line in include_str!("../../fixtures/masked-game-ids.txt").lines() {
        let (plain, masked) = line.split_once(' ').unwrap();
        assert_eq!(load(masked).unwrap(), load(plain).unwrap());
    }
}

#[test]
fn a_ptt_string_is_read_alone_or_in_a_link() {
    for text in [
        "b=43&m=g08",
        "?m=G08&b=0403",
        "https://example.org/#/game/board-editor?b=43&m=g08&x=1#top",
    ] {
        assert_eq!(layout(text), "MEEE/EEEE/EEEM", "{text}");
    }
    for (code, rows, cols) in [("1", 9, 9), ("2", 16, 16), ("3", 16, 30), ("1209", 9, 12)] {
        let mines = "0".repeat(usize::div_ceil(rows * cols, 5));
        assert_eq!(load(&format!("b={code}&m={mines}")).unwrap().size(), Size::new(rows, cols));
    }
    for (text, cause) in [
        ("b=43&m=g0", "take 3 digits"),
        ("b=43&m=g09", "take 3 digits"),
        ("b=43&m=gw8", "base 32"),
        ("b=129&m=0", "mines of 29×1"),
        ("b=9&m=0", "PTT size"),
        ("b=43", "no m="),
    ] {
        invalid(load(text), cause);
    }
    assert_eq!(layout("b=[\"EM\"]"), "EM");
}

#[test]
fn a_mine_file_is_a_game_if_it_shows_all_of_its_mines() {
    assert_eq!(layout("4x1x4\nMm?F\nSaved today"), "MMMM");
    assert_eq!(layout("3x1x1\nh1?"), "E1M");
    invalid(load("3x1x1\nH1H"), "shows 0 mines and its header counts 1");
    invalid(load("4x1x1\nH1HF"), "shows 1, but");
    assert_eq!(layout("1X2X1"), "1X2X1");
}

#[test]
fn a_save_is_found_among_notes_and_never_taken_for_one() {
    let game = load("EEM").unwrap();
    let save = game.save();
    for text in [format!("```\n{save}\n```"), format!("Mine:\n`{save}`\n# end")] {
        assert_eq!(load(&text).as_ref(), Ok(&game));
    }
    invalid(load(&format!("{save}:\nEM")), "takes one line");
    invalid(load("04 03 00 00:\n02 01 00 00"), "no hex digit");
}

#[test]
fn a_game_id_needs_no_height_click_or_u() {
    for (text, rows) in [
        ("4x3:0,2,801", "MEEE/111E/BB1M"),
        ("4x3:u801", "MEEE/EEEE/EEEM"),
        ("4x3:801", "MEEE/EEEE/EEEM"),
        ("4:0,2,u8001", "M1BB/11BB/BB11/BB1M"),
        ("mines.html#4n2%3Au8001", "MEEE/EEEE/EEEE/EEEM"),
    ] {
        assert_eq!(layout(text), rows, "{text}");
    }
    for text in ["4x3:0,801", "4x3:0,2,,801", "4:0,2,u801", "4x:0,2,u8001"] {
        invalid(load(text), "");
    }
    assert_eq!(layout("#1:first\nEM"), "EM");
    invalid(load("12:30"), "no board, game or layout");
}

#[test]
fn a_ptt_width_is_the_shorter_half() {
    for (code, rows, cols) in [("916", 16, 9), ("30100", 100, 30)] {
        let mines = "0".repeat(usize::div_ceil(rows * cols, 5));
        assert_eq!(load(&format!("b={code}&m={mines}")).unwrap().size(), Size::new(rows, cols));
    }
}

#[test]
fn flags_alone_are_a_layout_only_if_no_other_fits() {
    invalid(load("4x2x1\n01FH\n01HH"), "may be a guess");
    invalid(load("5x1x2\nF1HHF"), "may be a guess");
    assert_eq!(layout("4x1x1\n01FH"), "B1ME");
    assert_eq!(layout("4x2x2\n01FH\n01H?"), "B1ME/B1EM");
}

#[test]
fn rows_of_digits_are_never_mbf() {
    for text in ["0110\n0000", "04030002\n00000302", "01\n10\n00\n00"] {
        invalid(load(text), "is a position");
    }
    invalid(load("0119\n0000"), "\"9\" is not a cell");
    invalid(load("%%%%\n0110\n0000"), "could be a comment");
    invalid(load("%%%%\n121F\n0000"), "could be a comment");
    invalid(load("0110\n\n0000"), "between rows");
}

#[test]
fn only_hex_is_blamed_as_hex() {
    for (text, cause) in [
        ("EEE\nE1E", "is a position"),
        ("1FH", "is a position"),
        ("EEEEEEEE\nE1EEEEE", "same length"),
        ("see you at noon", "no board, game or layout"),
        ("be careful", "no board, game or layout"),
        ("12 apples", "no board, game or layout"),
    ] {
        invalid(load(text), cause);
        assert!(!load(text).unwrap_err().message().contains("hex"), "{text}");
    }
}
