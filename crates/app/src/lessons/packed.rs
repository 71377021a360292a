//! The courses as a static site holds them. Each language has a file of its own, so that a browser
//! fetches only the words that it shows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};

use super::CourseFolder;
use crate::course_files::LANGUAGES;

/// It lists every file. The text of a language's files is left out, and is in `LANGUAGE.json`.
const INDEX: &str = "courses.json";

/// The text of each file, by its course and name.
type Pack = BTreeMap<String, BTreeMap<String, Option<String>>>;

/// Courses that are read through a function, which gives the content of a file of the site.
pub struct PackedCourses<Read> {
    read: Read,
    /// By the name of its file. Each is read when it is first needed.
    packs: BTreeMap<String, OnceLock<Result<Pack>>>,
}

/// The site's files, by their names. It takes each course, the name of a file, and its text.
pub fn pack_courses<'a>(
    files: impl Iterator<Item = (&'a str, &'a str, &'a str)>,
) -> BTreeMap<String, String> {
    let mut packs = BTreeMap::<String, Pack>::new();
    for (course, name, text) in files {
        for (pack, text) in [(INDEX.to_owned(), None), (pack_of(name), Some(text.to_owned()))] {
            let files = packs.entry(pack).or_default().entry(course.to_owned()).or_default();
            files.insert(name.to_owned(), text);
        }
    }
    packs.into_iter().map(|(name, pack)| (name, serde_json::json!(pack).to_string())).collect()
}

fn pack_of(name: &str) -> String {
    let language = name.strip_suffix(".toml").filter(|stem| LANGUAGES.contains(stem));
    language.map_or(INDEX.to_owned(), language_pack)
}

fn language_pack(language: &str) -> String {
    format!("{language}.json")
}

impl<Read: Fn(&str) -> Vec<u8>> PackedCourses<Read> {
    /// Nothing is read before a course is asked for.
    pub fn new(read: Read) -> Self {
        let names =
            LANGUAGES.iter().map(|language| language_pack(language)).chain([INDEX.to_owned()]);
        PackedCourses { read, packs: names.map(|name| (name, OnceLock::new())).collect() }
    }

    fn pack(&self, name: &str) -> Result<&Pack> {
        let open = || serde_json::from_slice(&(self.read)(name)).with_context(|| name.to_owned());
        self.packs[name].get_or_init(open).as_ref().map_err(|error| anyhow!("{error:#}"))
    }
}

impl<Read: Fn(&str) -> Vec<u8> + Send + Sync> CourseFolder for PackedCourses<Read> {
    fn courses(&self) -> Result<BTreeSet<String>> {
        Ok(self.pack(INDEX)?.keys().cloned().collect())
    }

    fn file(&self, course: &str, name: &str) -> Result<Option<String>> {
        let entry = |pack: &Pack| pack.get(course)?.get(name).cloned();
        Ok(match entry(self.pack(INDEX)?) {
            Some(None) => entry(self.pack(&pack_of(name))?).flatten(),
            text => text.flatten(),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use serde_json::json;

    use super::super::{Shelf, built_in};
    use super::*;

    /// What `ask` gives for the packed courses, and the site's files that it needs. None is read twice.
    fn on_the_site<T>(ask: impl Fn(&Shelf) -> T) -> (T, Vec<String>) {
        let mut files = Vec::new();
        for course in built_in::courses() {
            let words = LANGUAGES.map(|language| format!("{language}.toml"));
            let rest = ["course.toml", "chapters.toml", "repertoire.toml", "bot.py", "tests.py"];
            for name in words.into_iter().chain(rest.map(str::to_owned)) {
                files.extend(built_in::file(&course, &name).map(|it| (course.clone(), name, it)));
            }
        }
        let site = pack_courses(files.iter().map(|(id, name, text)| (&**id, &**name, &**text)));
        let fetched = Arc::new(Mutex::new(BTreeSet::new()));
        let noted = Arc::clone(&fetched);
        let answer = ask(&Shelf(Some(Box::new(PackedCourses::new(move |name: &str| {
            assert!(noted.lock().unwrap().insert(name.to_owned()), "{name} is read again");
            site[name].clone().into_bytes()
        })))));
        (answer, fetched.lock().unwrap().iter().cloned().collect())
    }

    #[test]
    fn a_language_is_fetched_only_when_it_is_shown() {
        for (language, needed) in [
            ("de", &[INDEX, "de.json"][..]),
            // The programming courses fall back on English.
            ("zh", &[INDEX, "en.json", "zh.json"]),
            ("klingon", &[INDEX, "en.json"]),
        ] {
            let list = |shelf: &Shelf| json!(shelf.all(Some(language)));
            let (listed, fetched) = on_the_site(list);
            assert_eq!(listed["faults"], json!([]));
            assert_eq!(listed, list(&Shelf(None)));
            assert_eq!(fetched, needed);
        }
        let (is_found, fetched) = on_the_site(|shelf| {
            shelf.playing_course("play-3-five").unwrap().is_some()
                && shelf.course("1-random").unwrap().is_some()
        });
        assert!(is_found);
        assert_eq!(fetched, [INDEX]);
    }

    #[test]
    fn with_no_language_the_site_has_every_word() {
        let list = |shelf: &Shelf| json!(shelf.all(None));
        assert_eq!(on_the_site(list).0, list(&Shelf(None)));
    }
}
