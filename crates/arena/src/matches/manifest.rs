//! `match.json`: a match's settings, and the fingerprints of its bots.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use kinrow_matches::Settings;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::FolderError;
use crate::draft;
use crate::fingerprint::Digests;

const FILE: &str = "match.json";
const FORMAT: &str = "kinrow-match";
/// Version 1 had no fingerprints.
const VERSION: u64 = 2;
const FINGERPRINTS: &str = "fingerprints";
/// Far more than the longest list of openings takes.
const MAX_BYTES: u64 = 128 << 20;

pub struct Manifest {
    path: PathBuf,
    /// All but the number of games, which may change from run to run.
    settings: Json,
    /// One for each bot; `None` in a file of version 1.
    pub fingerprints: Option<Vec<Digests>>,
}

impl Manifest {
    pub fn new(folder: &Path, settings: &Settings) -> Manifest {
        let settings = json!({
            "game": settings.game.to_string(),
            "bots": settings.bots,
            "gauntlet": settings.gauntlet,
            "seed": settings.seed,
            "time": settings.time.map(|time| format!("{time:?}")),
            "nodes": settings.nodes,
            "memory": settings.memory,
            "tolerance": format!("{:?}", settings.tolerance),
            "restart": settings.restart,
            "sprt": settings.sprt,
            "opening": settings.opening.map(|rule| rule.name()),
            "opening_moves": settings.openings.moves,
            "repeat_openings": settings.openings.repeat,
            "openings": settings.openings.listed,
        });
        Manifest { path: folder.join(FILE), settings, fingerprints: None }
    }

    /// `None` if `folder` has no such file.
    pub fn read(folder: &Path) -> Result<Option<Manifest>, FolderError> {
        let path = folder.join(FILE);
        let refuse = |cause: &dyn std::fmt::Display| FolderError::new(&path, cause);
        let file = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened.map_err(|error| refuse(&error))?,
        };
        let mut settings: Json = serde_json::from_reader(BufReader::new(file.take(MAX_BYTES)))
            .map_err(|error| refuse(&error))?;
        let fingerprints = match (settings["format"] == FORMAT, settings["version"].as_u64()) {
            (true, Some(1)) => None,
            (true, Some(VERSION)) => {
                let bots = settings["bots"].as_array().map_or(0, Vec::len);
                let read = Vec::<Digests>::deserialize(&settings[FINGERPRINTS]).ok();
                let damaged = || refuse(&"its fingerprints are not an object for each bot");
                Some(read.filter(|read| read.len() == bots).ok_or_else(damaged)?)
            }
            (true, _) => return Err(refuse(&"another version of Kinrow wrote it")),
            (false, _) => return Err(refuse(&"it is not the settings of a Kinrow match")),
        };
        if let Some(fields) = settings.as_object_mut() {
            fields.retain(|key, _| !["format", "version", FINGERPRINTS].contains(&key.as_str()));
        }
        Ok(Some(Manifest { path, settings, fingerprints }))
    }

    pub fn seed(&self) -> Option<u64> {
        self.settings["seed"].as_u64()
    }

    /// The first setting in which `wanted` differs, in words.
    pub fn difference(&self, wanted: &Manifest) -> Option<String> {
        // Read back as the stored one was, because parsing may change the last digit of a fraction.
        let wanted: Json = serde_json::from_str(&wanted.settings.to_string()).ok()?;
        let stored = &self.settings;
        let (key, value) =
            wanted.as_object()?.iter().find(|(key, value)| stored[key] != **value)?;
        let shown =
            |value: &Json| if value.is_null() { "none".to_owned() } else { value.to_string() };
        Some(match key.as_str() {
            "openings" => "other openings".to_owned(),
            _ => format!("{} {}, not {}", key.replace('_', "-"), shown(&stored[key]), shown(value)),
        })
    }

    /// A crash leaves the old file or the new one, and never half of one.
    pub fn write(&self) -> Result<(), FolderError> {
        let mut json = json!({ "format": FORMAT, "version": VERSION });
        for (key, value) in self.settings.as_object().into_iter().flatten() {
            json[key] = value.clone();
        }
        json[FINGERPRINTS] = json!(self.fingerprints);
        let write = || -> io::Result<()> {
            let draft = self.path.with_extension("json.new");
            let mut file = File::create(&draft)?;
            file.write_all(format!("{json:#}\n").as_bytes())?;
            file.sync_all()?;
            draft::rename(&draft, &self.path)
        };
        write().map_err(|error| FolderError::new(&self.path, error))
    }
}
