//! The exceptions of `kinrow._errors`, and messages in Python's terms.

use std::fmt::Display;

use pyo3::exceptions::PyTypeError;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(kinrow._errors, InputError);
import_exception!(kinrow._errors, IllegalMoveError);
import_exception!(kinrow._errors, RecordError);
import_exception!(kinrow._errors, BotError);

/// Flags that the shared code names, and the parameters that stand for them here.
const PARAMETERS: [(&str, &str); 5] = [
    ("--opening-moves", "opening_moves"),
    ("--sprt", "sprt"),
    ("--alpha", "alpha"),
    ("--beta", "beta"),
    ("--time", "a time"),
];

pub fn bad_input(cause: impl Display) -> PyErr {
    InputError::new_err(format!("{cause:#}"))
}

pub fn without_flags(message: impl Display) -> String {
    PARAMETERS.iter().fold(message.to_string(), |text, (flag, name)| text.replace(flag, name))
}

/// `expected` is a sentence such as "a move is text".
pub fn wrong_type(expected: &str, given: &Bound<'_, PyAny>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{expected}, not {name}")),
        Err(error) => error,
    }
}
