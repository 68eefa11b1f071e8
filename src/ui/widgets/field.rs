//! Typed text. What cannot be accepted stays in its field, with the reason beneath.

use std::{fmt::Display, rc::Rc};

use leptos::{ev, html, prelude::*};
use web_sys::{Event, KeyboardEvent};

use super::{Part, block, callback::Listener, drafts::Place, number::Keys};
use crate::{browser::dom, ui::app::catching_refusal};

/// What a field's handler may return: nothing, or a `Result` whose error is shown at the field.
pub trait Verdict {
    fn verdict(self) -> Result<(), String>;
}

impl Verdict for () {
    fn verdict(self) -> Result<(), String> {
        Ok(())
    }
}

impl<E: Display> Verdict for Result<(), E> {
    fn verdict(self) -> Result<(), String> {
        self.map_err(|error| error.to_string())
    }
}

pub(super) type Handler = Rc<dyn Fn(String) -> Result<(), String>>;

pub(super) struct Traits {
    pub place: Place,
    label: String,
    value: String,
    placeholder: Option<String>,
    hint: Option<String>,
    kind: Kind,
    keypad: bool,
    focused: bool,
    live: bool,
    handler: Option<Handler>,
    pub keys: Keys,
    after: Part,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Line,
    Search,
    Area,
}

/// A field whose handler is given a `T`: the text, or a number for the number fields.
pub struct Field<T = String> {
    pub(super) traits: Box<Traits>,
    pub(super) read: Rc<dyn Fn(String) -> Result<T, String>>,
}

#[inline(never)]
fn field(label: &str, value: &str, kind: Kind) -> Field {
    let traits = Traits {
        place: Place::next(label),
        label: label.to_owned(),
        value: value.to_owned(),
        placeholder: None,
        hint: None,
        kind,
        keypad: false,
        focused: false,
        live: false,
        handler: None,
        keys: Keys::None,
        after: Part::nothing(),
    };
    Field { traits: Box::new(traits), read: Rc::new(Ok) }
}

pub fn text_field(label: &str, value: &str) -> Field {
    field(label, value, Kind::Line)
}

pub fn text_area(label: &str, value: &str) -> Field {
    field(label, value, Kind::Area)
}

/// Shows its label as the placeholder.
pub fn search_field(label: &str, value: &str) -> Field {
    field(label, value, Kind::Search).placeholder(label)
}

impl<T: 'static> Field<T> {
    /// For local state: `accept` hears every keystroke that reads.
    pub fn on_input<V: Verdict>(mut self, accept: impl Fn(T) -> V + 'static) -> Self {
        self.traits.live = true;
        self.on_change(accept)
    }

    /// For commands: `accept` hears the finished text. If it runs a command that is refused, the field shows why.
    pub fn on_change<V: Verdict>(self, accept: impl Fn(T) -> V + 'static) -> Self {
        self.handled(Box::new(move |value| accept(value).verdict()))
    }

    #[inline(never)]
    fn handled(mut self, accept: Box<dyn Listener<T, Result<(), String>>>) -> Self {
        let read = self.read.clone();
        self.traits.handler = Some(Rc::new(move |text| accept.hear(read(text)?)));
        self
    }

    pub fn placeholder(mut self, text: &str) -> Self {
        self.traits.placeholder = Some(text.to_owned());
        self
    }

    /// A line beneath the field.
    pub fn hint(mut self, text: &str) -> Self {
        self.traits.hint = Some(text.to_owned());
        self
    }

    /// Asks a phone for its digit keys, which have no space or minus.
    pub fn keypad(mut self, digits: bool) -> Self {
        self.traits.keypad = digits;
        self
    }

    /// Takes the focus when its sheet opens.
    pub fn focused(mut self) -> Self {
        self.traits.focused = true;
        self
    }

    /// Puts a button to its right.
    pub fn beside(mut self, part: impl Into<Part>) -> Self {
        self.traits.after = part.into();
        self
    }
}

/// Offers finished text to a field's handler.
pub(super) fn commit(place: Place, handler: Option<&Handler>, text: String) -> bool {
    let verdict = catching_refusal(&|| handler.map_or(Ok(()), |handler| handler(text.clone())));
    let accepted = verdict.is_ok();
    if accepted {
        place.forget()
    } else {
        place.keep(text, verdict.err())
    }
    accepted
}

impl<T> From<Field<T>> for Part {
    fn from(field: Field<T>) -> Part {
        field.traits.into()
    }
}

impl From<Box<Traits>> for Part {
    #[inline(never)]
    fn from(traits: Box<Traits>) -> Part {
        let Traits { place, label, value, placeholder, hint, kind, keypad, focused, live, handler, keys, after } =
            *traits;
        let (value, error) = place.draft().map_or((value, None), |draft| (draft.text, draft.error));
        let (before, more) = keys.draw(place, &label, &value, handler.as_ref());
        let (on_input, on_change, on_enter) = (handler.clone(), handler.clone(), handler);
        let typed = move |event: Event| {
            let text = event_target_value(&event);
            place.keep(text.clone(), None);
            if let Some(handler) = on_input.as_ref().filter(|_| live) {
                // Half-typed text is no error yet.
                _ = handler(text);
            }
        };
        let left = move |_| {
            if let Some(draft) = place.draft().filter(|draft| draft.error.is_none()) {
                commit(place, on_change.as_ref(), draft.text);
            }
        };
        let keyed = move |key: KeyboardEvent| {
            if key.key() == "Enter"
                && !key.is_composing()
                && place.draft().is_none_or(|draft| commit(place, on_enter.as_ref(), draft.text))
            {
                key.prevent_default();
                if kind == Kind::Line {
                    submit(place);
                }
            }
        };
        let note_id = format!("{}-note", place.id());
        let note = error.clone().or(hint);
        let common = (
            leptos::attr::id(place.id()),
            leptos::attr::placeholder(placeholder),
            leptos::attr::autofocus(focused),
            leptos::attr::aria_invalid(error.as_ref().map(|_| "true".to_owned())),
            leptos::attr::aria_describedby(note.as_ref().map(|_| note_id.clone())),
        );
        let control = if kind == Kind::Area {
            html::textarea()
                .add_any_attr(common)
                .prop("value", value)
                .on(ev::input, typed)
                .on(ev::blur, left)
                .into_any()
        } else {
            let input = html::input().add_any_attr(common).autocomplete("off").inputmode(if keypad {
                "numeric"
            } else {
                "text"
            });
            let input = input.r#type(if kind == Kind::Search { "search" } else { "text" }).prop("value", value);
            input.on(ev::input, typed).on(ev::blur, left).on(ev::keydown, keyed).into_any()
        };
        let note = note.map(|text| {
            Part(html::p().id(note_id).class(if error.is_some() { "error" } else { "hint" }).child(text).into_any())
        });
        block("field")
            .class_if(kind != Kind::Line, "whole")
            .add(caption(place, &label, kind == Kind::Search))
            .add(block("control").add(before).add(Part(control)).add(more).add(after))
            .add(block("").role("status", "").add(note))
            .into()
    }
}

pub(super) fn caption(place: Place, label: &str, hidden: bool) -> Part {
    Part(html::label().r#for(place.id()).class(if hidden { "unseen" } else { "" }).child(label.to_owned()).into_any())
}

/// Taps the main action of the field's sheet, or on a page the button beside it, once the redraw has given that button
/// the new text.
fn submit(place: Place) {
    let id = place.id();
    let tap = move || {
        let beside = dom::find(&format!("#{id} ~ button.button"));
        beside.or_else(|| dom::find(&format!("dialog:has(#{id}) .actions .primary"))).inspect(|button| button.click());
    };
    set_timeout(tap, std::time::Duration::ZERO);
}
