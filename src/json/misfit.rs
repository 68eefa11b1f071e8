//! Why a text is not the record that was asked for, and where.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

use crate::rules::text::clip;

/// Boxed, as every field of every record may return one.
#[derive(Debug)]
pub struct Misfit(Box<Fault>);

#[derive(Debug)]
struct Fault {
    cause: String,
    /// Such as `.party.members[2].hp`.
    path: String,
}

impl Misfit {
    #[inline(never)]
    pub(super) fn new(cause: &str) -> Misfit {
        Misfit(Box::new(Fault { cause: clip(cause.trim_end_matches('.'), 160), path: String::new() }))
    }

    pub(super) fn of_syntax(error: serde_json::Error) -> Misfit {
        let (line, column) = (error.line(), error.column());
        let cut_short = || format!("the text is cut short at line {line} column {column}");
        Misfit::new(&if error.is_eof() { cut_short() } else { error.to_string() })
    }

    pub(super) fn within(mut self, step: &str) -> Misfit {
        self.0.path.insert_str(0, step);
        self
    }
}

impl Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault { cause, path } = &*self.0;
        if path.is_empty() { f.write_str(cause) } else { write!(f, "{cause} at {}", path.trim_start_matches('.')) }
    }
}

impl std::error::Error for Misfit {}

// Inlined, so that each record's unused description of itself stays out of the download.
impl de::Error for Misfit {
    fn custom<T: Display>(cause: T) -> Misfit {
        Misfit::new(&cause.to_string())
    }

    #[inline(always)]
    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Misfit {
        Misfit::new("the wrong kind of value stands")
    }

    #[inline(always)]
    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Misfit {
        Misfit::new("a value is out of range")
    }

    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn Expected) -> Misfit {
        missing()
    }
}

#[inline(never)]
fn missing() -> Misfit {
    Misfit::new("a value is missing")
}
