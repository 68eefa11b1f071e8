//! The nine alignments.

named! {
    Alignment, "alignment" {
        LawfulGood = "Lawful good",
        NeutralGood = "Neutral good",
        ChaoticGood = "Chaotic good",
        LawfulNeutral = "Lawful neutral",
        Neutral = "Neutral",
        ChaoticNeutral = "Chaotic neutral",
        LawfulEvil = "Lawful evil",
        NeutralEvil = "Neutral evil",
        ChaoticEvil = "Chaotic evil",
    }
}

impl Alignment {
    pub(crate) fn initials(self) -> &'static str {
        ["LG", "NG", "CG", "LN", "N", "CN", "LE", "NE", "CE"][self as usize]
    }

    pub(crate) fn is_good(self) -> bool {
        matches!(self, Self::LawfulGood | Self::NeutralGood | Self::ChaoticGood)
    }

    pub(crate) fn is_evil(self) -> bool {
        matches!(self, Self::LawfulEvil | Self::NeutralEvil | Self::ChaoticEvil)
    }
}
