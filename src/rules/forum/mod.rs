//! The forum's dice-pool game.
