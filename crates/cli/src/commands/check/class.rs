//! A folder of bots, checked side by side and shown as one table.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use indicatif::ProgressBar;
use kinrow::internal::plural;
use kinrow_arena::check::{self, CheckError, Finding, Settings};
use kinrow_arena::printable;
use kinrow_arena::script::ScriptError;

use super::json::{kind_name, position_text};
use super::{Row, shown};
use crate::output::column_widths;

const CSV_HEADER: [&str; 13] = [
    "file",
    "kind",
    "ok",
    "findings",
    "all_findings",
    "code",
    "function",
    "position",
    "expected",
    "got",
    "likely_cause",
    "level",
    "notes",
];

pub fn check(folder: &Path, settings: &Settings, threads: usize) -> Result<Vec<Row>> {
    let (files, next) = (check::files_in(folder)?, AtomicUsize::new(0));
    let bar = shown(ProgressBar::new(files.len() as u64));
    let check_one = |path: &std::path::PathBuf| {
        let outcome = match path.is_dir() {
            true => Err(CheckError::Folder(
                path.clone(),
                std::io::Error::other("it holds no Python file"),
            )),
            false => check::file(path, settings),
        };
        bar.inc(1);
        Row {
            name: path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned(),
            outcome,
        }
    };
    let work = || {
        std::iter::from_fn(|| files.get(next.fetch_add(1, Relaxed)))
            .map(check_one)
            .collect::<Vec<_>>()
    };
    let mut rows: Vec<Row> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.min(files.len())).map(|_| scope.spawn(work)).collect();
        let rows = workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        rows.flatten().collect()
    });
    bar.finish_and_clear();
    // That is nobody's fault in the class.
    let lacks_python =
        |row: &Row| matches!(row.outcome, Err(CheckError::Script(ScriptError::NoPython(..))));
    if let Some(index) = rows.iter().position(lacks_python) {
        rows.swap_remove(index).outcome?;
    }
    rows.sort_by(|one, two| one.name.cmp(&two.name));
    Ok(rows)
}

fn in_brief(findings: &[Finding]) -> String {
    let brief = |finding: &Finding| {
        let name = finding.cause.as_ref().map_or(finding.code, |cause| cause.name);
        finding.function.as_ref().map_or(name.to_owned(), |function| format!("{function}: {name}"))
    };
    findings.iter().map(brief).collect::<Vec<_>>().join("; ")
}

fn why_unchecked(error: &CheckError) -> String {
    match error {
        CheckError::Script(ScriptError::NoBot(_)) => "holds no bot".to_owned(),
        CheckError::Folder(..) => "holds no Python file".to_owned(),
        other => other.to_string(),
    }
}

pub fn table(rows: &[Row]) -> String {
    let cells = |row: &Row| match &row.outcome {
        Ok(report) => [
            printable(&row.name),
            kind_name(report.kind).to_owned(),
            report.level.map(|level| level.number.to_string()).unwrap_or_default(),
            if report.findings.is_empty() { "none".to_owned() } else { in_brief(&report.findings) },
        ],
        Err(error) => [printable(&row.name), "-".to_owned(), String::new(), why_unchecked(error)],
    };
    let header = ["File", "Kind", "Level", "Faults"].map(str::to_owned);
    let mut table: Vec<Vec<String>> =
        std::iter::once(header).chain(rows.iter().map(cells)).map(Vec::from).collect();
    if table[1..].iter().all(|cells| cells[2].is_empty()) {
        table.iter_mut().for_each(|cells| drop(cells.remove(2)));
    }
    let widths = column_widths(table.iter().map(Vec::as_slice));
    let line = |cells: &Vec<String>| {
        let padded = cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  "));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    let sound =
        rows.iter().filter(|row| row.outcome.as_ref().is_ok_and(|it| it.findings.is_empty()));
    format!(
        "{}\nNo fault in {} of {}. Check one alone to see its positions.",
        table.iter().map(line).collect::<String>(),
        sound.count(),
        plural(rows.len() as u64, "file")
    )
}

pub fn csv(rows: &[Row]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(CSV_HEADER)?;
    for row in rows {
        let report = row.outcome.as_ref().ok();
        let first = report.and_then(|report| report.findings.first());
        let texts = [
            Some(row.name.clone()),
            report.map(|report| kind_name(report.kind).to_owned()),
            Some(report.is_some_and(|report| report.findings.is_empty()).to_string()),
            report.map(|report| report.findings.len().to_string()),
            Some(
                row.outcome
                    .as_ref()
                    .map_or_else(why_unchecked, |report| in_brief(&report.findings)),
            ),
            first.map(|finding| finding.code.to_owned()),
            first.and_then(|finding| finding.function.clone()),
            first.and_then(|finding| finding.position.as_ref()).map(position_text),
            first.map(|finding| finding.expected.clone()),
            first.map(|finding| finding.got.clone()),
            first.map(|finding| finding.likely_cause().to_owned()),
            report.and_then(|report| report.level).map(|level| level.number.to_string()),
            report.map(|report| report.notes.join(" ")),
        ];
        let mut cells = texts.map(|text| as_text(&text.unwrap_or_default()));
        // A student's folder may be called 007 or 1-2, which would become a number or a date.
        if !row.name.to_lowercase().ends_with(".py")
            && row.name.starts_with(|it: char| it.is_ascii_digit())
        {
            cells[0].insert(0, '\'');
        }
        writer.write_record(cells)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?.trim_end().to_owned())
}

/// A spreadsheet takes a cell with one of these beginnings for a formula, unless an apostrophe leads.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, printable(text))
}
