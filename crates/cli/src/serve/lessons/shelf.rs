//! Where courses come from: the program itself, and a teacher's folder.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::course::Course;
use crate::input;

const MAX_COURSES: usize = 100;
const MAX_FILE_BYTES: usize = 256 << 10;

#[derive(rust_embed::Embed)]
#[folder = "../../lessons"]
struct BuiltIn;

/// The teacher's folder is read at every request, so that a change shows on a reload.
#[derive(Clone)]
pub struct Shelf(Option<PathBuf>);

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub struct Courses {
    courses: Vec<Course>,
    /// Why each of the others cannot be used, in English.
    faults: Vec<String>,
}

impl Shelf {
    pub fn new(folder: Option<PathBuf>) -> Result<Shelf> {
        let shelf = Shelf(folder);
        shelf.added()?;
        Ok(shelf)
    }

    pub fn all(&self) -> Courses {
        let mut all = Courses::default();
        let mut ids = self.added().unwrap_or_else(|fault| {
            all.faults.push(format!("{fault:#}"));
            BTreeSet::new()
        });
        ids.extend(
            BuiltIn::iter().filter_map(|path| Some(path.strip_suffix("/course.toml")?.into())),
        );
        for id in ids {
            match self.course(&id) {
                Ok(course) => all.courses.extend(course),
                Err(fault) => all.faults.push(format!("{fault:#}")),
            }
        }
        all
    }

    /// A teacher's course takes the place of a built-in one of the same name.
    pub fn course(&self, id: &str) -> Result<Option<Course>> {
        // Only a name that the folder lists becomes part of a path.
        let is_added = self.added().is_ok_and(|ids| ids.contains(id));
        let course = match &self.0 {
            Some(folder) if is_added => Course::read(id, &|name| on_disk(&folder.join(id), name)),
            _ if built_in(id, "course.toml").is_none() => return Ok(None),
            _ => Course::read(id, &|name| Ok(built_in(id, name))),
        };
        course.map(Some).with_context(|| id.to_owned())
    }

    fn added(&self) -> Result<BTreeSet<String>> {
        let Some(folder) = &self.0 else { return Ok(BTreeSet::new()) };
        let place = folder.display();
        let entries =
            fs::read_dir(folder).with_context(|| format!("cannot read the lessons in {place}"))?;
        let is_course = folder.join("course.toml").exists();
        ensure!(!is_course, "{place} is one course; give --lessons the folder that holds it");
        let ids: BTreeSet<String> = entries
            .flatten()
            .filter(|entry| entry.path().is_dir())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !name.starts_with(['.', '_']))
            .take(MAX_COURSES + 1)
            .collect();
        ensure!(
            ids.len() <= MAX_COURSES,
            "{place} has more than the limit of {MAX_COURSES} courses"
        );
        Ok(ids)
    }
}

fn built_in(id: &str, name: &str) -> Option<String> {
    BuiltIn::get(&format!("{id}/{name}")).map(|file| tidy(&String::from_utf8_lossy(&file.data)))
}

fn on_disk(folder: &Path, name: &str) -> Result<Option<String>> {
    let text = match File::open(folder.join(name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => Err(error.into()),
        Ok(file) => input::read_text(BufReader::new(file), MAX_FILE_BYTES),
    };
    Ok(Some(tidy(&text.with_context(|| name.to_owned())?)))
}

fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}
