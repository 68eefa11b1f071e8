//! A foe while it is being typed.

use super::{Figure, Foe, capitalised};
use crate::rules::check::Flaw;

/// A foe as typed. An empty figure takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoeDraft([String; Figure::ALL.len()]);

impl FoeDraft {
    pub fn get(&self, figure: Figure) -> &str {
        &self.0[figure as usize]
    }

    pub fn set(&mut self, figure: Figure, text: &str) {
        self.0[figure as usize] = text.to_owned();
    }

    /// Takes its name, and every figure that was left empty, from a foe that is known.
    pub fn completed_from(&self, known: &Foe) -> Self {
        let mut known = known.clone();
        known.count = self.get(Figure::Count).parse().unwrap_or(known.count);
        known.hit_points.truncate(known.count.into());
        Self(Figure::ALL.map(|figure| match self.get(figure).trim() {
            typed if typed.is_empty() || figure == Figure::Name => known.text(figure),
            typed => typed.to_owned(),
        }))
    }

    /// With no count given, a name such as "8 goblins" supplies it.
    pub fn counted(&self) -> Self {
        let mut draft = self.clone();
        if let Some((count, name)) = self.get(Figure::Name).trim().split_once(' ')
            && count.parse::<u16>().is_ok()
            && self.get(Figure::Count).is_empty()
        {
            draft.set(Figure::Count, count);
            draft.set(Figure::Name, &capitalised(name.trim_start()));
        }
        draft
    }

    pub fn checked(&self) -> Result<Foe, Flaw> {
        let foe = self.read()?;
        foe.check().map(|()| foe)
    }

    /// Checks one figure by itself, while the rest may be half typed.
    pub fn check_alone(figure: Figure, text: &str) -> Result<(), Flaw> {
        let mut draft = Self::default();
        draft.set(figure, text);
        draft.read()?.check_figures()
    }

    fn read(&self) -> Result<Foe, Flaw> {
        let mut foe = Foe::named(self.get(Figure::Name), 1);
        for figure in Figure::ALL.into_iter().skip(1) {
            let count = foe.count;
            let unread = foe.read(figure, self.get(figure))?;
            let recounted = foe.count != count && !self.get(Figure::Count).trim().is_empty();
            if figure == Figure::HitPoints && (recounted || unread.starts_with(char::is_numeric)) {
                return Err(Flaw(format!("The count is {count}, so some of the hit points are left over.")));
            }
            if !unread.is_empty() {
                return Err(figure.misread(&unread));
            }
        }
        Ok(foe)
    }
}

impl From<&Foe> for FoeDraft {
    fn from(foe: &Foe) -> Self {
        Self(Figure::ALL.map(|figure| foe.text(figure)))
    }
}
