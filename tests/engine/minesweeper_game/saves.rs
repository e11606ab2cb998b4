use super::*;
use flipfield::minesweeper::Status;

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Adds the checksum that formats/save.rs describes.
fn signed(text: &str) -> String {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    let hash = text.bytes().fold(2_166_136_261, step) as usize;
    text.chars().chain((0..6).map(|place| DIGITS[hash >> (6 * place) & 63] as char)).collect()
}

fn forged(numbers: &[u64]) -> String {
    let mut text = String::from("sweep1.");
    for mut number in numbers.iter().copied() {
        while number > 31 {
            text.push(DIGITS[32 + number as usize % 32] as char);
            number /= 32;
        }
        text.push(DIGITS[number as usize] as char);
    }
    signed(&text)
}

/// Seeded or loaded part-opened, with some moves made and some taken back.
fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(random_options(rng, Size::new(9, 70))).unwrap();
    for _ in 0..rng.below(40) {
        let cell = random_cell(rng, game.size());
        // A move after the end is refused, which leaves a game worth saving too.
        match (rng.below(12), game.layout()) {
            (0, Some(board)) if rng.below(3) == 0 => game = Game::from_board(&board).unwrap(),
            (0..3, _) => drop(game.reveal(cell)),
            (3..6, _) => drop(game.flag(cell)),
            (6..11, _) => drop(game.chord(cell)),
            _ => drop(game.undo()),
        }
    }
    game
}

#[test]
fn a_save_restores_the_game_and_its_history() {
    let mut rng = Rng::new(23);
    for _ in 0..2000 {
        let game = random_game(&mut rng);
        let save = game.save();
        assert!(save.bytes().all(|byte| byte == b'.' || DIGITS.contains(&byte)));
        assert_eq!(format!(" {save}\n").parse::<Game>().unwrap(), game);
    }
}

#[test]
fn a_ready_save_keeps_its_options_seed_and_flags() {
    let mut game =
        Game::new(Options { no_guess: true, ..Options::new(Size::new(16, 30), 99, u64::MAX) })
            .unwrap();
    game.flag(Cell::new(3, 4)).unwrap();
    let mut copy: Game = game.save().parse().unwrap();
    assert_eq!((copy.status(), copy.flags()), (Status::Ready, 1));
    assert_eq!(copy.reveal(Cell::new(3, 3)), game.reveal(Cell::new(3, 3)));
    assert_eq!(copy.save().parse::<Game>().unwrap(), game);
}

#[test]
fn version_1_saves_still_load() {
    let lines = include_str!("../../fixtures/minesweeper-v1.txt").lines();
    let cases: Vec<_> = lines.filter(|line| !line.starts_with('#')).collect();
    assert_eq!(cases.len(), 5);
    for case in cases {
        let mut words = case.split(' ');
        let mut game: Game = words.next().unwrap().parse().unwrap();
        assert_eq!(format!("{:?}", game.status()).to_lowercase(), words.next().unwrap());
        let mut views = vec![seen(&game)];
        while game.undo() {
            views.push(seen(&game));
        }
        assert_eq!(views, words.collect::<Vec<_>>());
    }
}

#[test]
fn the_documented_example_is_what_save_writes() {
    let mut game = from_board("MEEE/EEEE/EEEE/EEEM");
    game.flag(Cell::new(3, 3)).unwrap();
    game.reveal(Cell::new(0, 1)).unwrap();
    assert_eq!(game.save(), forged(&[3, 3, 1, 3, 0, 14, 1, 3, 8]));
}

#[test]
fn saves_are_short() {
    let first = Cell::new(0, 0);
    let sparse = started(Options::new(Size::new(1024, 1024), 10, 1), first).unwrap();
    assert!(sparse.save().len() < 70);
    let mut expert = started(Options::new(Size::new(16, 30), 99, (1 << 53) - 1), first).unwrap();
    let start = expert.save().len();
    assert!(start < 115);
    expert.flag(Cell::new(8, 0)).unwrap();
    assert!(expert.save().len() <= start + 2);
}

#[test]
fn a_changed_cut_or_newer_save_is_refused() {
    let save = started(Options::new(Size::new(9, 9), 10, 3), Cell::new(4, 4)).unwrap().save();
    for at in 0..save.len() {
        refused(save[..at].parse::<Game>(), ErrorKind::InvalidBoard, "");
        for &digit in DIGITS.iter().filter(|&&digit| digit != save.as_bytes()[at]) {
            let changed = format!("{}{}{}", &save[..at], digit as char, &save[at + 1..]);
            refused(
                changed.parse::<Game>(),
                ErrorKind::InvalidBoard,
                if at > 6 { "damaged" } else { "" },
            );
        }
    }
    let body = &save[7..save.len() - 6];
    refused(
        signed(&format!("sweep2.{body}")).parse::<Game>(),
        ErrorKind::InvalidBoard,
        "version 2",
    );
    refused(signed(&format!("sweep0.{body}")).parse::<Game>(), ErrorKind::InvalidBoard, "damaged");
}

#[test]
fn a_forged_save_must_be_a_legal_game() {
    assert_eq!(seen(&forged(&[0, 3, 3, 1, 7, 2, 2, 0]).parse().unwrap()), "B1EE");
    for (numbers, fault) in [
        (&[1024, 0, 2, 0, 0][..], "too tall"),
        (&[1 << 32, 0, 2, 0, 0], "a height that wraps around"),
        (&[256, 0, 10, 0, 0], "too tall for no-guess"),
        (&[0, 3, 0], "neither laid nor seeded"),
        (&[0, 3, 5, 1, 1], "options without a seed"),
        (&[0, 3, 2, 4, 7], "no safe cell"),
        (&[0, 3, 2, 1, 7, 0], "a reveal with no mines laid"),
        (&[0, 3, 3, 1, 7, 2, 2], "mines with no reveal"),
        (&[0, 3, 3, 2, 7, 2, 2, 0], "the wrong number of mines"),
        (&[0, 3, 3, 1, 7, 2, 0, 0], "a first click on a mine"),
        (&[0, 3, 3, 1, 7, 2, 2, 1, 0], "a first click on a flag"),
        (&[0, 3, 1, 2, 4, 1], "a mine off the board"),
        (&[0, 3, 1, u64::MAX], "a set larger than the board"),
        (&[0, 3, 1, 2, 2, 1, 8], "a step longer than the board"),
        (&[0, 3, 1, 2, 2, 1, 0, 1], "a flag on an open cell"),
        (&[0, 3, 1, 2, 2, 1, 0, 0], "a chord that opens nothing"),
        (&[0, 3, 1, 2, 0, 1, 0, 5], "a move after the end"),
    ] {
        let error = forged(numbers).parse::<Game>().expect_err(fault);
        assert!(error.message().contains("damaged"), "{fault}: {error}");
    }
}

#[test]
fn mangled_saves_with_a_good_checksum_are_refused_or_play_on() {
    let (mut rng, mut loaded) = (Rng::new(24), 0);
    for _ in 0..4000 {
        let mut text = random_game(&mut rng).save().into_bytes();
        text.truncate(text.len() - 6);
        let at = 7 + rng.below(text.len() - 7);
        match rng.below(3) {
            0 => text[at] = DIGITS[rng.below(64)],
            1 => text.insert(at, DIGITS[rng.below(64)]),
            _ => text.truncate(at),
        }
        match signed(str::from_utf8(&text).unwrap()).parse::<Game>() {
            Err(error) => assert_eq!(error.kind(), ErrorKind::InvalidBoard),
            Ok(mut game) => {
                loaded += 1;
                assert_eq!(game.save().parse::<Game>().unwrap(), game);
                if let Some(board) = game.layout() {
                    assert_eq!(Game::from_board(&board).unwrap().mines(), game.mines());
                }
                while game.undo() {}
                assert_eq!(game.flags(), 0);
            }
        }
    }
    assert!((500..3500).contains(&loaded), "{loaded}");
}

#[test]
fn the_longest_history_still_loads() {
    let mut game = Game::new(Options::new(Size::new(1024, 1024), 1, 0)).unwrap();
    // Half a board apart, so that each move takes as many characters as a move can.
    for count in 0..Game::MAX_MOVES {
        game.flag(Cell::new(count % 2 * 512, 0)).unwrap();
    }
    refused(game.flag(Cell::new(0, 0)), ErrorKind::TooLarge, "undo");
    game.reveal(Cell::new(5, 5)).unwrap();
    let save = game.save();
    assert!(save.len() > 5 * Game::MAX_MOVES);
    assert!(save.parse::<Game>().unwrap() == game);
}
