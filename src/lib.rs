//! Everything in Henchman that is not the browser: the rules, a campaign with its commands, and the save format.
//!
//! ```
//! use henchman::campaign::{Campaign, Ledger, Order, SettingsCommand};
//!
//! let mut ledger = Ledger::new(Campaign::new("The Wild Coast", 7));
//! ledger.run(&SettingsCommand::Rename("The Tame Coast".into()), Order::default())?;
//! assert_eq!(ledger.campaign().name, "The Tame Coast");
//!
//! ledger.undo()?;
//! let file = henchman::save::write(&ledger);
//! assert_eq!(henchman::save::read(&file)?.campaign().name, "The Wild Coast");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod campaign;
mod json;
pub mod material;
pub mod reference;
pub mod rules;
pub mod save;
