//! A match as it goes, on standard error.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use kinrow::internal::plural;
use kinrow_arena::matches::{Report, Settings};

use super::table;
use crate::output;
use crate::progress::FIRST_LINE;

const EXTENDED: &str = "the openings ran out, so they are extended with seeded moves; \
    --repeat-openings plays them again as they are";
const REPEATED: &str = "this game has no more openings, so they come again; \
    bots that use no chance will replay games, and the error will look smaller than it is";

/// On a terminal, the table and a bar, which are cleared when this is dropped. Elsewhere a line
/// each time that the time has doubled.
pub struct Live<'a> {
    settings: &'a Settings,
    bar: Option<ProgressBar>,
    start: Instant,
    next_line: Duration,
    told: Vec<&'static str>,
}

impl<'a> Live<'a> {
    pub fn new(settings: &'a Settings) -> Live<'a> {
        let bar = std::io::stderr().is_terminal().then(|| {
            let template = match settings.total_games() {
                Some(_) => "{msg}\n\n{bar:24} {prefix}",
                None => "{msg}\n\n{spinner} {prefix}",
            };
            let style = ProgressStyle::with_template(template).expect("the template is fixed");
            ProgressBar::new(settings.total_games().unwrap_or(0)).with_style(style)
        });
        Live { settings, bar, start: Instant::now(), next_line: FIRST_LINE, told: Vec::new() }
    }

    pub fn show(&mut self, report: &Report) {
        self.tell_of_openings(report);
        let test = table::test(self.settings, report);
        if let Some(bar) = &self.bar {
            let parts = std::iter::once(table::standings(self.settings, report)).chain(test);
            bar.set_message(parts.collect::<Vec<_>>().join("\n\n"));
            bar.set_prefix(self.progress(report));
            bar.set_position(report.games);
        } else if self.start.elapsed() >= self.next_line {
            self.next_line *= 2;
            let (name, elo) =
                (table::name(self.settings, 0), table::elo(&report.standings[0].results));
            let parts = [self.progress(report), format!("{name}: Elo {elo}")].into_iter();
            output::complain(&parts.chain(test).collect::<Vec<_>>().join("; "));
        }
    }

    pub fn close(mut self, report: &Report) {
        self.tell_of_openings(report);
    }

    fn progress(&self, report: &Report) -> String {
        let Some(total) = self.settings.total_games() else { return plural(report.games, "game") };
        let done = format!("{} of {}", report.games, plural(total, "game"));
        let share_left = (total - report.games) as f64 / (report.games - report.resumed) as f64;
        match Duration::try_from_secs_f64(self.start.elapsed().as_secs_f64() * share_left) {
            Ok(left) => format!("{done}, about {} left", HumanDuration(left)),
            Err(_) => done,
        }
    }

    fn tell_of_openings(&mut self, report: &Report) {
        let notices =
            [(report.openings_were_extended, EXTENDED), (report.openings_were_repeated, REPEATED)];
        for (applies, notice) in notices {
            if applies && !self.told.contains(&notice) {
                self.told.push(notice);
                match &self.bar {
                    Some(bar) => bar.suspend(|| output::complain(notice)),
                    None => output::complain(notice),
                }
            }
        }
    }
}

impl Drop for Live<'_> {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
