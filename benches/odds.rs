//! Times five distributions, from the typed text to the last chance, with the optimisation that the app ships with.
//!
//! With `-- --json` it prints each time and distribution for against_icepool.py.

use std::{hint::black_box, time::Instant};

use henchman::{campaign::dice::Measure, rules::dice::Distribution};
use serde_json::json;

const ROLLS: [(&str, &str, Measure); 5] = [
    ("6d4", "6d4", Measure::Total),
    ("4d6kh3", "4d6kh3", Measure::Total),
    ("8d166 as hits", "8d166", Measure::Hits),
    ("20d20kh10", "20d20kh10", Measure::Total),
    ("100d100", "100d100", Measure::Total),
];
const RUNS: usize = 501;

fn odds(text: &str, measure: Measure) -> Distribution {
    measure.odds(&black_box(text).parse().unwrap()).unwrap()
}

fn median_milliseconds(text: &str, measure: Measure) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(odds(text, measure));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..RUNS).map(run).collect();
    times.sort();
    times[RUNS / 2].as_secs_f64() * 1000.0
}

fn main() {
    let as_json = std::env::args().any(|argument| argument == "--json");
    for (name, text, measure) in ROLLS {
        let milliseconds = median_milliseconds(text, measure);
        if as_json {
            let outcomes: Vec<_> = odds(text, measure).outcomes().collect();
            println!("{}", json!({"name": name, "milliseconds": milliseconds, "outcomes": outcomes}));
        } else {
            println!("{name:<14} {milliseconds:>9.4} ms");
        }
    }
}
