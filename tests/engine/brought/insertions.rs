//! Generated texts: a sound one with a line or a word put in reads the same, reads the change, or is
//! refused. What it should read as is known from how it was written.

use super::START;
use flipfield::reversi::{Game, Player, Rules};
use flipfield::{Rng, SourceKind, detect};

/// The names of a classic game's first moves. It has no pass, so the colours alternate.
fn opening(length: usize, rng: &mut Rng) -> Vec<String> {
    let mut game = Game::new(Rules::Classic);
    for made in 0..length {
        if game.turn() != Some([Player::Black, Player::White][made % 2]) {
            return opening(length, rng);
        }
        game.play(*pick(rng, &game.moves())).unwrap();
    }
    let names = game.transcript().into_bytes();
    names.chunks(2).map(|name| String::from_utf8_lossy(name).into()).collect()
}

fn pick<'a, T>(rng: &mut Rng, choices: &'a [T]) -> &'a T {
    &choices[rng.below(choices.len())]
}

/// Each game's moves, or `None` for one that is refused. Every way in must agree on them.
fn games(text: &str) -> Vec<Option<String>> {
    let rules = Rules::Classic;
    let Ok(parts) = Game::split(text, rules) else {
        assert!(Game::count(text, rules).is_err() && Game::load(text, rules).is_err(), "{text:?}");
        return vec![None];
    };
    assert_eq!((parts.concat(), Game::count(text, rules)), (text.into(), Ok(parts.len())));
    let shown = |read: flipfield::Result<Game>| read.map_err(|error| error.to_string());
    let read = |(index, part): (usize, &&str)| {
        let picked = shown(Game::load_nth(text, rules, index));
        assert_eq!(picked.is_ok(), Game::load(part, rules).is_ok(), "{index} of {text:?}");
        picked.ok().inspect(|game| assert_eq!(Ok(game), Game::load(part, rules).as_ref()))
    };
    let games: Vec<_> = parts.iter().enumerate().map(read).collect();
    assert_eq!(Game::load(text, rules).ok(), games[0].clone().filter(|_| games.len() == 1));
    let is_detected = detect(text).is_ok_and(|found| found.kind == SourceKind::ReversiGame);
    let has_moves = |game: &Game| game.move_count() > 0;
    assert!(is_detected || !games.iter().flatten().any(has_moves), "{text:?}");
    let loads = |part: &&str| Game::load(part, rules).or(Game::load(part, Rules::Chain)).is_ok();
    assert!(!is_detected || parts.iter().any(loads), "{text:?}");
    games.iter().map(|game| Some(game.as_ref()?.transcript())).collect()
}

/// What logs and notes put before move `n`, from 0.
const LEADS: [fn(usize) -> String; 9] = [
    |n| format!("{}. ", n + 1),
    |n| format!("{}) ", n + 1),
    |n| format!("{}: ", n + 1),
    |n| format!("Move {}: ", n + 1),
    |n| format!("{}{} ", n / 2 + 1, [".", "..."][n % 2]),
    |n| format!("{}: ", ["Black", "White"][n % 2]),
    |n| format!("{}. {} ", n + 1, ["B", "W"][n % 2]),
    |n| format!("Turn {} ({}): ", n + 1, ["black", "white"][n % 2]),
    |n| format!("{} plays ", ["X", "O"][n % 2]),
];
const REMARKS: [&str; 10] =
    ["", "", " best", "\tbook", "?! ±", " (+2)", " -1.5", " = forced", " {hm}", " 好手"];

fn log(moves: &[String], lead: fn(usize) -> String, rng: &mut Rng) -> String {
    let line = |(n, name): (usize, &String)| {
        format!("{}{name}{}{}", lead(n), pick(rng, &REMARKS), pick(rng, &["\n", "\n", "\n\n"]))
    };
    moves.iter().enumerate().map(line).collect()
}

#[test]
fn a_move_a_line_is_one_game_and_a_slip_in_it_never_leaves_a_shorter_one() {
    let mut rng = Rng::new(1);
    for round in 0..450 {
        let lead = LEADS[round % LEADS.len()];
        let mut moves = opening(2 + rng.below(12), &mut rng);
        let text = log(&moves, lead, &mut rng);
        // Colours alone cannot tell one game from two that are both legal.
        let found = games(&text);
        assert_eq!(found.iter().flatten().cloned().collect::<String>(), moves.concat(), "{text}");
        let is_numbered = lead(0).contains('1');
        assert!(found.len() == 1 || !is_numbered && !found.contains(&None), "{text}");

        let at = rng.below(moves.len());
        moves[at] = "d4".into();
        let slipped = log(&moves, lead, &mut rng);
        let found = games(&slipped);
        assert!(found == [None] || !is_numbered && found.contains(&None), "{slipped}");
    }
}

/// Ways to write a game. Words are put in at their spaces and line ends.
const FORMS: [fn(&[String]) -> String; 9] = [
    |moves| moves.join(" "),
    |moves| moves.chunks(2).map(|pair| pair.join(" ") + "\n").collect(),
    |moves| moves.iter().zip(1..).map(|(name, n)| format!("{n}. {name} fine\n")).collect(),
    |moves| format!("Anna v Bob\n{} *", moves.join(" ")),
    |moves| format!("record = \"{}\";", moves.concat()),
    |moves| format!("classic: {}", moves.join(" ")),
    |moves| format!("[Event \"?\"]\n[Round \"1\"]\n\n{} *", moves.join(" ")),
    |moves| format!("{START} X; {}", moves.join(" ")),
    |moves| {
        let played = |(n, name)| format!("{}[{name}] ", ["B", "W"][n % 2]);
        let played: String = moves.iter().enumerate().map(played).collect();
        format!("(;GM[Othello]BO[8 {} *] {played};)", START.replace('X', "*"))
    },
];
const WORDS: [&str; 20] = [
    "good",
    "Game 2",
    "Notes:",
    "Bob:",
    "±",
    "(sharp)",
    "{hm}",
    "# hm",
    "",
    "```",
    "虎",
    "\"",
    "Black",
    "White:",
    "Move 9:",
    "2.",
    "33-31",
    "chain from",
    "classic from .X. X:",
    "(",
];
/// Each has a move in it that a reader must not lose.
const PHRASES: [&str; 9] =
    ["@", "then @", "(@)", "(and then @)", "Later: @", "After @:", "\"@\"", "@ next", "```@"];

fn insert(text: &str, words: &str, at: usize, rng: &mut Rng) -> String {
    let [before, after] = [(); 2].map(|()| pick(rng, &[" ", "\n"]));
    format!("{}{before}{words}{after}{}", &text[..at], &text[at..])
}

#[test]
fn words_put_anywhere_lose_no_move_and_add_none() {
    let (mut rng, mut unchanged) = (Rng::new(2), 0);
    for round in 0..3000 {
        let form = FORMS[round % FORMS.len()];
        let played = [(); 2].map(|()| opening(3 + rng.below(4), &mut rng));
        let played = &played[..1 + rng.below(2)];
        let text: String = played.iter().map(|moves| form(moves) + "\n\n").collect();
        let expected: Vec<_> = played.iter().map(|moves| Some(moves.concat())).collect();
        assert_eq!(games(&text), expected, "{text}");

        let gaps: Vec<_> = text.match_indices([' ', '\n']).map(|(at, _)| at).chain([0]).collect();
        let (words, at) = (*pick(&mut rng, &WORDS), *pick(&mut rng, &gaps));
        let changed = insert(&text, words, at, &mut rng);
        let Some(found) = games(&changed).into_iter().collect::<Option<Vec<_>>>() else { continue };
        unchanged += usize::from(found.len() == played.len());
        // A comment honestly takes the rest of its line, and a label honestly adds a game.
        if !words.starts_with('#') && !words.starts_with("classic") {
            assert_eq!(found.concat(), played.concat().concat(), "{changed:?}");
        }
    }
    assert!(unchanged > 900, "only {unchanged} texts were read");
}

#[test]
fn a_move_among_words_is_played_or_refused() {
    let mut rng = Rng::new(3);
    for round in 0..2000 {
        // In PGN, round brackets are a side line by definition.
        let (form, phrase) = (round % FORMS.len(), *pick(&mut rng, &PHRASES));
        let moves = opening(4 + rng.below(4), &mut rng);
        let (last, earlier) = moves.split_last().unwrap();
        let in_place_of_last = format!("{}{last}", earlier[..earlier.len() - 1].concat());
        if phrase.starts_with('(') && (form == 6 || in_place_of_last.parse::<Game>().is_ok()) {
            continue;
        }
        let text = FORMS[form](earlier);
        let at = text.strip_suffix(" *").unwrap_or(&text).len();
        let changed = insert(&text, &phrase.replace('@', last), at, &mut rng);
        let found = games(&changed).into_iter().collect::<Option<String>>();
        assert!(found.is_none_or(|found| found == moves.concat()), "{changed:?}");
    }
}

#[test]
fn detect_takes_a_game_s_own_pgn_whatever_its_tags_hold() {
    let pieces = [
        "\0", "\u{1}", "\t", "\"", "\\", "]", "[", "{", "`", ":", "#4x3:", "?b=1&m=", "é", " ",
        "f5", "chain", "\u{feff}", START,
    ];
    let mut rng = Rng::new(4);
    for _ in 0..2000 {
        let game: Game = opening(rng.below(4), &mut rng).concat().parse().unwrap();
        let value: String = (0..rng.below(5)).map(|_| *pick(&mut rng, &pieces)).collect();
        let pgn = game.to_pgn_with(&[(*pick(&mut rng, &["Event", "Site"]), &value)]).unwrap();
        assert_eq!(detect(&pgn).map(|found| found.kind), Ok(SourceKind::ReversiGame), "{pgn:?}");
        assert_eq!(games(&pgn), [Some(game.transcript())], "{pgn:?}");
    }
}
