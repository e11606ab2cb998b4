use super::*;
use flipfield::minesweeper::Status;

const FILE: [u8; 8] = [4, 3, 0, 2, 0, 0, 3, 2];

#[test]
fn mbf_is_read_as_bytes_or_hex_in_any_order() {
    let game = Game::from_mbf(&FILE).unwrap();
    assert_eq!(game, from_board("MEEE/EEEE/EEEM"));
    assert_eq!((game.status(), game.mines()), (Status::Playing, 2));
    assert_eq!(game.to_mbf().unwrap(), FILE);
    for hex in [
        "04 03 00 02 00 00 03 02",
        "0403000203020000",
        "\u{feff}My mines:\r\n```\r\n# MBF\r\n 0403 0002\r\n0000\t0302\r\n```\r\n",
    ] {
        assert_eq!(hex.parse::<Game>().unwrap(), game);
    }
    assert_eq!("0b0E0000".parse::<Game>().unwrap().size(), Size::new(14, 11));
}

#[test]
fn mbf_keeps_every_layout_up_to_255_by_255() {
    for (rows, cols, count) in [(1, 1, 0), (16, 30, 99), (255, 255, 65_024), (255, 3, 256)] {
        let game = started(Options::new(Size::new(rows, cols), count, 9), Cell::new(0, 0)).unwrap();
        let copy = Game::from_mbf(&game.to_mbf().unwrap()).unwrap();
        assert_eq!((copy.size(), copy.mines(), mines(&copy)), (game.size(), count, mines(&game)));
    }
    let options = |cols| Options::new(Size::new(2, cols), 1, 0);
    refused(Game::new(options(9)).unwrap().to_mbf(), ErrorKind::IllegalMove, "not laid yet");
    refused(started(options(256), Cell::new(0, 0)).unwrap().to_mbf(), ErrorKind::TooLarge, "255");
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "no cells"),
        ("04 03 00", "has 3 bytes"),
        ("00 03 00 00", "3×0"),
        ("04 03 00 02 00 00", "must be 8"),
        ("04 03 00 00 00", "must be 4"),
        ("04 03 00 01 04 00", "[0, 4] is off"),
        ("04 03 00 01 00 03", "[3, 0] is off"),
        ("04 03 00 02 01 02 01 02", "[2, 1] is repeated"),
        ("04 3 00 00", "byte 1 has one digit"),
        ("04 03 00 0", "byte 3 has one digit"),
        ("04 0g", "\"g\" in byte 1"),
        ("EEE/EEE", "no M or X"),
    ] {
        refused(text.parse::<Game>(), ErrorKind::InvalidBoard, cause);
    }
}

#[test]
fn a_board_carries_on_where_it_stands() {
    for (text, status, view) in [
        ("b1e1b\nb1m1b", Status::Playing, "B1E1B/B1E1B"),
        ("[[\"1\",\"M\"]]", Status::Won, "1E"),
        ("MM", Status::Won, "EE"),
        ("EX2M", Status::Lost, "EX2M"),
    ] {
        let mut game: Game = text.parse().unwrap();
        assert_eq!((game.status(), seen(&game).as_str()), (status, view));
        assert!(!game.undo());
    }
    refused("M2E".parse::<Game>(), ErrorKind::InvalidBoard, "[0, 1] shows 2");
    refused("M".repeat(1025).parse::<Game>(), ErrorKind::TooLarge, "1024");
    let wide: Board = "M".repeat(1025).parse().unwrap();
    refused(Game::from_board(&wide), ErrorKind::TooLarge, "1024");
}
