//! What is written reads back, here and in other programs' parsers.

use kinrow::record::{Format, Lines, Options, Record, Sheet, Stated, WriteError};
use kinrow::{GameSpec, Position};
use proptest::prelude::*;
use serde_json::{Value as Json, json};

use super::*;
use crate::games::{any_game, random_game, seeded};

/// Text made of what each format gives a meaning to.
fn awkward_text() -> impl Strategy<Value = String> {
    let parts = [
        "]",
        "\\",
        "[",
        ");(;GM[4]",
        ":",
        "\"",
        "<b>",
        "&quot;",
        "</metadata>",
        "]]>",
        "é",
        "张",
        " ",
        "?",
        "3,4",
        "-1",
        "Piskvorky 3x3",
        r#"{"format":"kinrow-game""#,
        "\u{ffff}",
        "Ada",
    ];
    let text = prop::collection::vec(prop::sample::select(parts.to_vec()), 1..5);
    text.prop_map(|parts| parts.concat()).prop_filter("blank", |text| !text.trim().is_empty())
}

/// A game from its `set_up`th position on, with variations, which may also follow the main line's end.
fn annotated(spec: GameSpec, seed: u64, set_up: usize, texts: &[String]) -> Record {
    let played = random_game(spec, seed);
    let from = set_up.min(played.len() - 1);
    let to = played.len() - 1 - (seed as usize % 3).min(played.len() - 1 - from);
    let moves = &played[played.len() - 1].moves()[from..];
    let mut tree: Vec<Json> = (0..moves.len())
        .map(|ply| json!({ "after": ply.checked_sub(1), "move": spec.format_move(moves[ply]) }))
        .collect();
    for ply in (0..moves.len()).step_by(3) {
        let other = spec.format_move(played[from + ply].legal_moves()[0]);
        let comment = format!("{}\n{}", texts[0], texts[1]);
        tree.push(json!({ "after": ply.checked_sub(1), "move": other, "comment": comment }));
    }
    let main_line: Vec<String> =
        moves[..to - from].iter().map(|&mv| spec.format_move(mv)).collect();
    let file = json!({
        "game": spec.to_string(), "start": played[from].board().to_string(), "moves": main_line, "tree": tree,
        "players": { "first": texts[0], "second": seed.is_multiple_of(2).then_some(&texts[1]) },
        "stated": { "outcome": (["first", "second", "draw"][seed as usize % 3]), "cause": texts[2] },
        "comment": texts[3], "tags": { "Event": texts[1], texts[2].clone(): texts[3] },
    });
    game(file.to_string())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_format_reads_back_to_the_same_game(
        spec in prop_oneof![9 => any_game(1..=9, 1..=6), 1 => any_game(10..=26, 4..=6)],
        seed: u64,
        set_up in prop_oneof![Just(0), 0..6_usize],
        texts in prop::collection::vec(awkward_text(), 4),
    ) {
        let record = annotated(spec, seed, set_up, &texts);
        for &format in Format::ALL {
            let Ok(text) = record.write(format) else {
                prop_assert!(record.start().board().stone_count() > 0 && !format.holds_annotations());
                continue;
            };
            let options = Options::default().with_game((format == Format::Moves).then_some(spec));
            let mut read = games(&text, &options);
            prop_assert!(read.len() == 1 && read[0].is_ok(), "{text}: {read:?}");
            let read = read.remove(0).unwrap();
            prop_assert_eq!((read.start(), read.position().moves()), (record.start(), record.position().moves()));
            if format != Format::Moves {
                prop_assert_eq!((&read.players, &read.notes), (&record.players, &record.notes), "{}", text);
                prop_assert_eq!(read.stated.as_ref().map(|said| said.outcome), record.stated.as_ref().map(|said| said.outcome));
            }
            if format.holds_annotations() {
                prop_assert_eq!(lines(&read), lines(&record), "{}", text);
                prop_assert_eq!((&read.stated, &read.comment, &read.tags), (&record.stated, &record.comment, &record.tags));
            }
        }

        let trees = sgf_parse::parse(&record.write(Format::Sgf).unwrap()).unwrap();
        let [sgf_parse::GameTree::Unknown(root)] = &trees[..] else { panic!("{trees:?}") };
        let is_move = |node: &&sgf_parse::SgfNode<_>| node.get_property("B").or(node.get_property("W")).is_some();
        prop_assert_eq!(root.main_variation().filter(is_move).count(), record.main_line().len());
        let Some(sgf_parse::unknown_game::Prop::C(comment)) = root.get_property("C") else { panic!("{root:?}") };
        prop_assert_eq!(&comment.text, &texts[3]);

        let picture = record.write(Format::Svg).unwrap();
        let picture = roxmltree::Document::parse(&picture).unwrap();
        let drawn = |node: &roxmltree::Node| node.attribute("class") == Some("stone");
        prop_assert_eq!(picture.descendants().filter(drawn).count(), record.position().board().stone_count());
        prop_assert!(!picture.descendants().any(|node| node.has_tag_name("b")));
    }

    #[test]
    fn many_games_in_one_file_all_read_back(spec in any_game(4..=12, 3..=5), seed in 0..1000_u64) {
        let ends: Vec<Position> = (seed..seed + 4).map(|seed| random_game(spec, seed).pop().unwrap()).collect();
        let records: Vec<Record> = ends.iter().cloned().map(Record::new).collect();
        let mut sheet = Sheet::default();
        records.iter().for_each(|record| sheet.add(record));
        let sheet = sheet.finish();
        roxmltree::Document::parse(&sheet).unwrap();
        let joined = |format| records.iter().map(|record| record.write(format).unwrap()).collect();
        for text in [joined(Format::Moves), joined(Format::Psq), joined(Format::Sgf), joined(Format::Json), sheet] {
            let options = Options::default().with_game(spec).with_lines(Lines::Each);
            let read: Vec<Position> = games(text, &options).into_iter().map(|game| game.unwrap().position().clone()).collect();
            prop_assert_eq!(&read, &ends);
        }
    }
}

#[test]
fn control_characters_reach_no_terminal_and_break_no_file() {
    let mut record = game("4453");
    let text = "a\u{1b}[31m\0\r\nb";
    record.players.first = Some(text.to_owned());
    record.stated = Some(Stated::new(kinrow::Outcome::Draw, Some(text)));
    record.comment = Some(text.to_owned());
    for &format in Format::ALL {
        let written = record.write(format).unwrap();
        assert!(!written.contains(['\u{1b}', '\0', '\r']), "{written:?}");
        assert_eq!(game(&written).position(), record.position());
    }
    roxmltree::Document::parse(&record.write(Format::Svg).unwrap()).unwrap();
    assert_eq!(game(record.write(Format::Svg).unwrap()), record);
}

#[test]
fn set_up_stones_are_refused_where_they_would_be_lost() {
    for format in [Format::Moves, Format::Psq] {
        assert_eq!(game(SGF).write(format), Err(WriteError::SetUpStones(format)));
    }
}
