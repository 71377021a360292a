//! Pictures of games. Each carries its game as JSON, and that is what is read back.

mod board;

use super::draft::Draft;
use super::scanner::Scanner;
use super::{Record, json};

/// The room that each game has on a sheet.
const SLOT: (usize, usize) = (600, 660);
const GAMES_IN_A_ROW: usize = 3;
const STYLE: &str = "text{font:15px sans-serif;text-anchor:middle;fill:#1f2329}\
    .caption{font-size:20px}.small{font-size:7px}.light{fill:#fff}.won{fill:none;stroke:#16a34a;stroke-width:4}";

/// One SVG picture of any number of games, three to a row.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pictures: String,
    games: usize,
}

impl Sheet {
    /// Draws the board after the main line, with the names and the result.
    pub fn add(&mut self, record: &Record) {
        let (x, y) = (self.games % GAMES_IN_A_ROW * SLOT.0, self.games / GAMES_IN_A_ROW * SLOT.1);
        let picture = board::draw(record, SLOT);
        self.pictures += &format!(
            "<g transform=\"translate({x} {y})\">\n<metadata>{}</metadata>\n{picture}</g>\n",
            without_markup(&json::write(record))
        );
        self.games += 1;
    }

    /// Whether no game has been added.
    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    /// The file.
    pub fn finish(mut self) -> String {
        let width = self.games.min(GAMES_IN_A_ROW) * SLOT.0;
        let height = self.games.div_ceil(GAMES_IN_A_ROW) * SLOT.1;
        let head = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
            viewBox=\"0 0 {width} {height}\">\n<style>{STYLE}</style>\n\
            <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
        );
        self.pictures.insert_str(0, &head);
        self.pictures + "</svg>\n"
    }
}

/// The same JSON, with its own escapes for all that XML would read or refuse.
fn without_markup(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for letter in json.chars() {
        match letter {
            '<' | '>' | '&' | '\u{fffe}' | '\u{ffff}' => {
                safe += &format!("\\u{:04x}", letter as u32)
            }
            _ => safe.push(letter),
        }
    }
    safe
}

pub(super) fn begins(text: &str) -> bool {
    let text = text.trim_start();
    ["<svg", "<?xml", "<!--"].iter().any(|start| text.starts_with(start)) && text.contains("<svg")
}

/// The next game in a picture. Its JSON is put into `text`.
pub(super) fn read<'a>(scanner: &mut Scanner, text: &'a mut String) -> Option<Draft<'a>> {
    loop {
        scanner.take(scanner.rest.find("<metadata")?);
        scanner.take_while(|letter| letter != '>');
        scanner.take(scanner.rest.len().min(1));
        scanner.skip_blanks();
        let line = scanner.line;
        let content = scanner.take_while(|letter| letter != '<');
        if content.starts_with('{') {
            // Drawing programs save the quotes in this way.
            *text = content.replace("&quot;", "\"");
            return Some(json::read(&mut Scanner { rest: text, line }));
        }
    }
}
