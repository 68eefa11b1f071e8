//! The searchable rules reference: the pages of `docs/rules/` with the tables of `data/` that they link.

mod listing;
mod page;
mod search;

use std::sync::OnceLock;

pub use listing::Listing;
pub use page::{Block, Chapter, Rule};
pub use search::{Found, Query, search};

use crate::rules::{order, table::Table};

// `PAGES` and `TABLES`, each a list of file names with their contents, written by build.rs.
include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Pages in the order of an evening's play, by how their names begin. Any others follow, and the credits come last.
const READING_ORDER: [&str; 10] =
    ["initiative", "fight", "combat", "turning", "encounter", "spell", "creat", "character", "party", "age"];

/// Every page, then any tables that no page links.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: OnceLock<Vec<Chapter>> = OnceLock::new();
    CHAPTERS.get_or_init(|| {
        let pages = order::positions(PAGES.len(), &|one, other| rank(PAGES[one].0).cmp(&rank(PAGES[other].0)));
        let mut chapters: Vec<Chapter> = pages.into_iter().map(|page| Chapter::read(PAGES[page].1)).collect();
        let linked = |file: &str| PAGES.iter().any(|(_, text)| text.contains(&format!("/data/{file})")));
        let rules: Vec<Rule> =
            TABLES.iter().filter(|(file, _)| !linked(file)).map(|(file, _)| Rule::of_table(file)).collect();
        if !rules.is_empty() {
            chapters.insert(chapters.len().saturating_sub(1), Chapter { title: "Other tables", rules });
        }
        chapters
    })
}

/// The rule whose heading has this slug, with its chapter.
pub fn rule(slug: &str) -> Option<(&'static Chapter, &'static Rule)> {
    chapters().iter().find_map(|chapter| Some((chapter, chapter.rules.iter().find(|rule| rule.slug == slug)?)))
}

fn rank(page: &str) -> usize {
    let listed = READING_ORDER.iter().position(|start| page.starts_with(start));
    listed.unwrap_or(READING_ORDER.len() + usize::from(page == "credits.md"))
}

fn table(file: &str) -> Option<&'static Table> {
    TABLES.iter().find(|(name, _)| *name == file).map(|(_, table)| table)
}
