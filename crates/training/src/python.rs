//! The trainer's native module. `_native.pyi` documents it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fearless_simd::{Level, dispatch};
use kinrow_engine::{Engine, Network, Score, TacticalBoard};
use kinrow_rules::{GameSpec, Position};
use numpy::{IntoPyArray, PyArray2, PyArrayMethods, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::features::{self, Rows};
use crate::samples::{TARGET_LENGTH, index_of, write_record};
use crate::{Actor, Samples, games, record_length};

type Arrays<'py> = (Bound<'py, PyArray2<i16>>, Bound<'py, PyArray2<f32>>);

fn arrays(py: Python<'_>, game: GameSpec, samples: Samples) -> PyResult<Arrays<'_>> {
    let count = samples.targets.len() / TARGET_LENGTH;
    Ok((
        samples.records.into_pyarray(py).reshape([count, record_length(game)])?,
        samples.targets.into_pyarray(py).reshape([count, TARGET_LENGTH])?,
    ))
}

#[pyclass]
struct Actors {
    game: GameSpec,
    actors: Vec<Actor>,
}

#[pymethods]
impl Actors {
    #[new]
    fn new(games: Vec<String>, evaluations: u32, seed: u64) -> Result<Actors> {
        let games = games.iter().map(|game| game.parse()).collect::<Result<Vec<GameSpec>, _>>()?;
        ensure!(!games.is_empty(), "there must be a game for each actor");
        let actor = |(index, &game)| Actor::new(game, evaluations, seed << 32 | index as u64);
        Ok(Actors { game: games[0], actors: games.iter().enumerate().map(actor).collect() })
    }

    fn advance(
        &mut self,
        py: Python<'_>,
        answers: Option<PyReadonlyArray2<'_, f32>>,
        mut records: PyReadwriteArray2<'_, i16>,
    ) -> Result<()> {
        let answers = answers.as_ref().map(|answers| answers.as_slice()).transpose()?;
        let records = records.as_slice_mut()?.par_chunks_mut(record_length(self.game));
        let length = self.game.cell_count() + 1;
        let actors = self.actors.par_iter_mut().zip(records).enumerate().with_min_len(16);
        py.detach(|| {
            actors.for_each(|(index, (actor, record))| {
                if let Some(answers) = answers {
                    actor.answer(&answers[index * length..][..length]);
                }
                actor.ask(record);
            });
        });
        Ok(())
    }

    fn harvest<'py>(&mut self, py: Python<'py>) -> PyResult<(Arrays<'py>, Vec<f32>)> {
        let (mut samples, mut results) = (Samples::default(), Vec::new());
        for actor in &mut self.actors {
            samples.append(&mut actor.samples);
            results.append(&mut actor.results);
        }
        Ok((arrays(py, self.game, samples)?, results))
    }
}

type Floats<'py> = PyReadonlyArray2<'py, f32>;
type Output<'py> = PyReadwriteArray2<'py, f32>;

#[pyclass]
struct Boards {
    rows: Vec<Rows>,
    #[pyo3(get)]
    cells: usize,
}

#[pymethods]
impl Boards {
    #[new]
    fn new(stones: PyReadonlyArray2<'_, u8>) -> Result<Boards> {
        let (cells, stones) = (stones.dims()[1], stones.as_slice()?);
        let mut rows = Vec::with_capacity(stones.len());
        dispatch!(Level::new(), _ => {
            for stones in stones.chunks(cells) {
                features::add_rows(stones, &mut rows);
            }
        });
        Ok(Boards { rows, cells })
    }

    fn pool(&self, table: Floats<'_>, scales: Floats<'_>, mut out: Output<'_>) -> Result<()> {
        let (table, totals) = (table.as_slice()?.as_chunks().0, out.as_slice_mut()?);
        let boards = self.rows.chunks(self.cells).zip(scales.as_slice()?.chunks(self.cells));
        dispatch!(Level::new(), simd => {
            for (cells, total) in boards.zip(totals.as_chunks_mut().0) {
                features::pool(simd, table, cells, total);
            }
        });
        Ok(())
    }

    fn rate(&self, table: Floats<'_>, weights: Floats<'_>, mut out: Output<'_>) -> Result<()> {
        let (table, ratings) = (table.as_slice()?.as_chunks().0, out.as_slice_mut()?);
        let boards = self.rows.chunks(self.cells).zip(weights.as_slice()?.as_chunks().0);
        dispatch!(Level::new(), simd => {
            for ((cells, weights), ratings) in boards.zip(ratings.chunks_mut(self.cells)) {
                features::rate(simd, table, cells, weights, ratings);
            }
        });
        Ok(())
    }

    fn gradient(
        &self,
        table: Floats<'_>,
        scales: Floats<'_>,
        weights: Floats<'_>,
        mut out: Output<'_>,
    ) -> Result<()> {
        let (table, gradient) = (table.as_slice()?.as_chunks().0, out.as_slice_mut()?);
        let boards = self.rows.chunks(self.cells).zip(scales.as_slice()?.chunks(self.cells));
        let boards = boards.zip(weights.as_slice()?.as_chunks().0);
        dispatch!(Level::new(), simd => {
            for (cells, weights) in boards {
                features::add_gradient(simd, table, cells, weights, gradient.as_chunks_mut().0);
            }
        });
        Ok(())
    }
}

#[pyfunction]
fn read_games(py: Python<'_>, paths: Vec<PathBuf>) -> Result<Vec<Arrays<'_>>> {
    let mut by_size = BTreeMap::new();
    let games = games::read(&paths)?;
    let of_each: Vec<Samples> = games.par_iter().map(Samples::of_game).collect();
    for (game, mut of_game) in games.iter().zip(of_each) {
        let (_, samples) =
            by_size.entry(game.spec.width()).or_insert((game.spec, Samples::default()));
        samples.append(&mut of_game);
    }
    by_size.into_values().map(|(game, samples)| Ok(arrays(py, game, samples)?)).collect()
}

type Opinion = (Vec<i16>, f32, BTreeMap<usize, f32>);

#[pyfunction]
fn ask_engine(weights: &[u8], game: &str, moves: &str) -> Result<Opinion> {
    let (game, mut engine) = (game.parse()?, Engine::up_to(0));
    engine.network = Some(Network::read(weights).context("the weights are no network")?.into());
    let (position, mut board) = (Position::parse(game, moves)?, TacticalBoard::new(game));
    position.played().iter().for_each(|&cell| board.play(cell));
    let (cells, logits): (Vec<_>, Vec<_>) = engine.policy(&position).into_iter().unzip();
    let mut record = vec![0; record_length(game)];
    write_record(&board, &cells, &mut record);
    let logits = logits.into_iter().map(|logit| logit as f32 / Network::LOGIT);
    let policy = cells.into_iter().map(|cell| index_of(game, cell)).zip(logits).collect();
    Ok((record, engine.static_eval(&position) as f32 / Score::PER_LOGIT, policy))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Actors>()?;
    module.add_class::<Boards>()?;
    module.add_function(wrap_pyfunction!(ask_engine, module)?)?;
    module.add_function(wrap_pyfunction!(read_games, module)?)
}
