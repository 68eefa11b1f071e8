//! Reads records from JSON. serde_json parses the text, and serde's derives build the records.
//!
//! Joined directly, those two compile a parser into every record: an eighth of the whole download. Here the text
//! becomes a tree first, and each record is given its fields in order. So a record may not use `alias`, `flatten`, an
//! untagged enum, a map or a fraction, and a field that a save may lack needs `default`, even if it is an `Option`.

mod misfit;
mod reader;
mod tree;

pub use misfit::Misfit;
use serde::de::DeserializeOwned;
pub use tree::Node;

/// 53 bits. A browser rounds any larger number as it indents an export, and a rounded one may not load again.
pub const LARGEST_NUMBER: u64 = (1 << 53) - 1;

impl Node<'_> {
    pub fn parse(text: &str) -> Result<Node<'_>, Misfit> {
        serde_json::from_str(text).map_err(Misfit::of_syntax)
    }

    /// Refuses a field that `T` does not know, as the next save would drop it.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Misfit> {
        T::deserialize(self)
    }
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Misfit> {
    Node::parse(text)?.read()
}
