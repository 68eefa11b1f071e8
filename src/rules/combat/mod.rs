//! Attacks, saves, morale and wounds.

mod health;
mod tables;

pub use health::{DEATH_AT, Health, ROUNDS_PER_TURN, State};
pub use tables::{
    Figured, Save, attack_base, best_attack_base, best_save, fighter_level, foe_attack_base, foe_save, needed_to_hit,
    saving_throw,
};
