use clap::Parser;

use crate::Task;

fn run(line: &str, folder: &std::path::Path) {
    let words = line.split(' ').map(|word| word.replace("DIR", &folder.display().to_string()));
    Task::parse_from(["xtask".to_owned()].into_iter().chain(words)).run().unwrap();
}

#[test]
fn self_play_goes_on_after_a_line_that_was_cut_off() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    run("selfplay DIR/games --nodes 50 --games 3", folder.path());
    let before = std::fs::read_to_string(&file).unwrap();
    std::fs::write(&file, before.clone() + "gomoku h8 i").unwrap();
    run("selfplay DIR/games --nodes 50 --games 5", folder.path());
    assert!(std::fs::read_to_string(&file).unwrap().starts_with(&before));
    assert_eq!(super::games::read(&[file]).unwrap().len(), 5);
}

#[test]
fn training_teaches_the_engine_the_moves_of_games_that_it_has_not_seen() {
    let folder = tempfile::tempdir().unwrap();
    run("selfplay DIR/seen --nodes 100 --games 300", folder.path());
    run("selfplay DIR/unseen --nodes 100 --games 40 --seed 2", folder.path());
    let games = super::games::read(&[folder.path().join("unseen")]).unwrap();
    let foreseen = |training: &str| {
        run(&format!("train --checkpoint DIR/checkpoint --out DIR/net{training}"), folder.path());
        let network = super::selfplay::read_network(&Some(folder.path().join("net"))).unwrap();
        let (engine, mut count) = (super::selfplay::engine_with(&network), 0);
        for game in &games {
            let mut position = kinrow::Position::new(game.spec);
            for &cell in &game.played {
                count += usize::from(engine.instincts(&position)[0].0 == cell);
                position.play(kinrow::Move::Cell(cell)).unwrap();
            }
        }
        count
    };
    let (before, after) = (foreseen(""), foreseen(" DIR/seen --millions 0.1 --rate 0.02"));
    assert!(after > before + before / 10, "{before} {after}");
}
