//! Enums whose printed name is also their key in the tables and in a save.

use crate::rules::text::fold;

/// Whether two names match, whatever their case, accents, spaces and punctuation.
pub(super) fn same_name(one: &str, other: &str) -> bool {
    one == other || letters(one) == letters(other)
}

pub(super) fn letters(name: &str) -> String {
    fold(name).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

pub(super) fn position(names: &[&str], wanted: &str) -> Option<usize> {
    names.iter().position(|name| *name == wanted).or_else(|| names.iter().position(|name| same_name(name, wanted)))
}

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident, $what:literal { $($variant:ident = $name:literal),+ $(,)? }
     $(also { $($alias:literal => $meaning:ident),+ })?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind { $($variant),+ }

        impl $kind {
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                let index = super::named::position(&[$($name,)+ $($($alias,)+)?], name)?;
                [$(Self::$variant,)+ $($(Self::$meaning,)+)?].get(index).copied()
            }
        }

        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = <String as serde::Deserialize>::deserialize(deserializer)?;
                Self::from_name(&name).ok_or_else(|| super::named::unknown($what, &name))
            }
        }
    };
}

pub(super) fn unknown<E: serde::de::Error>(what: &str, name: &str) -> E {
    E::custom(format!("there is no {what} called “{name}”"))
}
