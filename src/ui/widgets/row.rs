//! The card that lists are made of: a title, the reason beneath it, and something at either end.

use crate::ui::app::running_and_closing;
use std::rc::Rc;

use henchman::campaign::Command;
use leptos::prelude::AnyView;

use super::{
    Action, Button, Part, block,
    part::{add_class, push},
    span, tap,
};
use super::{icon, icons};

pub struct Row(Box<Traits>);

struct Traits {
    class: String,
    lead: Part,
    words: Vec<AnyView>,
    trail: Vec<AnyView>,
    controls: Vec<AnyView>,
    below: Vec<AnyView>,
    tap: Option<Button>,
}

pub fn row(title: impl Into<Part>) -> Row {
    titled(title.into())
}

#[inline(never)]
fn titled(title: Part) -> Row {
    let words = vec![Part::from(span("title", title)).0];
    let class = "item".to_owned();
    Row(Box::new(Traits {
        class,
        lead: Part::nothing(),
        words,
        trail: Vec::new(),
        controls: Vec::new(),
        below: Vec::new(),
        tap: None,
    }))
}

impl Row {
    /// A dimmer line under the title. May be called again, and with an `Option`.
    pub fn detail(self, text: impl Into<Part>) -> Row {
        self.detailed(text.into())
    }

    #[inline(never)]
    fn detailed(mut self, text: Part) -> Row {
        push(&mut self.0.words, span("detail", text).into());
        self
    }

    /// Before the title: a card, an icon.
    pub fn lead(mut self, part: impl Into<Part>) -> Row {
        self.0.lead = part.into();
        self
    }

    /// After the title, as part of the tap: a badge, a figure.
    pub fn trail(mut self, part: impl Into<Part>) -> Row {
        push(&mut self.0.trail, part.into());
        self
    }

    /// Ends it with an arrow, for a row that leads elsewhere.
    pub fn onward(self) -> Row {
        self.trail(icon(icons::ONWARD))
    }

    /// A button or link of its own at the right.
    pub fn control(mut self, part: impl Into<Part>) -> Row {
        push(&mut self.0.controls, part.into());
        self
    }

    /// More content inside the card, under the rest.
    pub fn below(mut self, part: impl Into<Part>) -> Row {
        push(&mut self.0.below, part.into());
        self
    }

    /// "current" outlines it, and "spent" dims it.
    pub fn class_if(mut self, wanted: bool, class: &str) -> Row {
        if wanted {
            add_class(&mut self.0.class, class);
        }
        self
    }

    /// Marks it as the chosen one of a list. Call after `on`, `runs` or `goes`.
    pub fn chosen(mut self, chosen: bool) -> Row {
        self.0.tap = self.0.tap.take().map(|tap| tap.pressed(chosen));
        self.class_if(chosen, "current")
    }

    pub fn on(self, action: impl Fn() + 'static) -> Row {
        self.does(Rc::new(action))
    }

    #[inline(never)]
    pub fn does(mut self, action: Action) -> Row {
        self.0.tap = Some(tap("row").does(action));
        self
    }

    pub fn runs(mut self, command: impl Command + 'static) -> Row {
        self.0.tap = Some(tap("row").runs(command));
        self
    }

    pub fn runs_and_closes(self, command: impl Command + 'static) -> Row {
        self.does(running_and_closing(Rc::new(command)))
    }

    pub fn goes(mut self, route: &str) -> Row {
        self.0.tap = Some(tap("row").goes(route));
        self
    }
}

impl From<Row> for Part {
    #[inline(never)]
    fn from(row: Row) -> Part {
        let Traits { class, lead, words, trail, controls, below, tap } = *row.0;
        let group = |class, parts: Vec<AnyView>| (!parts.is_empty()).then(|| span(class, Part::list(parts)));
        let (words, trail) = (group("words", words), group("trail", trail));
        let main: Part = match tap {
            Some(tap) => tap.add(lead).add(words).add(trail).into(),
            None => block("row").add(lead).add(words).add(trail).into(),
        };
        block(&class).add(main).add(group("controls", controls)).add(group("below", below)).into()
    }
}
