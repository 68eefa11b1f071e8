//! Everything that is tapped.

use std::{cell::RefCell, rc::Rc};

use henchman::campaign::Command;
use leptos::{ev, html, prelude::*};
use web_sys::{HtmlElement, MouseEvent};

use super::{
    Action, Part, icon, icons,
    part::{add_class, push},
};
use crate::{
    browser::dom,
    ui::app::{close, passed, running, running_and_closing},
};

#[derive(Default)]
struct Traits {
    class: String,
    label: Option<String>,
    pressed: Option<bool>,
    disabled: bool,
    primary: bool,
    action: Option<Action>,
    route: Option<String>,
    children: Vec<AnyView>,
}

pub struct Button(Box<Traits>);

/// A button with no look of its own, for a class to style: a grid cell, a card.
#[inline(never)]
pub fn tap(class: &str) -> Button {
    Button(Box::new(Traits { class: class.to_owned(), ..Traits::default() }))
}

pub fn button(label: impl Into<Part>) -> Button {
    tap("button").add(label)
}

/// One of a set of small choices, to be put in a `wrap()`.
pub fn chip(label: impl Into<Part>, chosen: bool) -> Button {
    tap("chip").add(label).pressed(chosen)
}

/// An icon alone, with its name for a screen reader.
pub fn tool(path: &str, label: impl Into<String>) -> Button {
    tap("tool").add(icon(path)).label(label)
}

/// The main action of a sheet whose changes are already made.
pub fn done_button() -> Button {
    button("Done").primary().on(close)
}

/// Leads to a heading of the rules reference. A passed phone cannot leave its screen, so it shows nothing.
pub fn rule_link(slug: &str) -> Part {
    let label = || format!("Rule: {}", slug.replace('-', " "));
    passed()
        .is_none()
        .then(|| tap("rule-link").add(icon(icons::RULE)).label(label()).goes(&format!("rules/{slug}")))
        .into()
}

impl Button {
    pub fn add(mut self, part: impl Into<Part>) -> Button {
        push(&mut self.0.children, part.into());
        self
    }

    pub fn class(mut self, class: &str) -> Button {
        add_class(&mut self.0.class, class);
        self
    }

    pub fn class_if(self, wanted: bool, class: &str) -> Button {
        if wanted { self.class(class) } else { self }
    }

    /// The main action. Enter in a sheet's field taps it, and it waits while any field shows an error.
    pub fn primary(mut self) -> Button {
        self.0.primary = true;
        self.class("primary")
    }

    /// Without an outline.
    pub fn quiet(self) -> Button {
        self.class("quiet")
    }

    pub fn danger(self) -> Button {
        self.class("danger")
    }

    /// Its name for a screen reader, where what it shows is not enough.
    pub fn label(mut self, label: impl Into<String>) -> Button {
        self.0.label = Some(label.into());
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Button {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Button {
        self.0.disabled = !enabled;
        self
    }

    pub fn on(self, action: impl Fn() + 'static) -> Button {
        self.does(Rc::new(action))
    }

    #[inline(never)]
    pub fn does(mut self, action: Action) -> Button {
        self.0.action = Some(action);
        self
    }

    pub fn runs(self, command: impl Command + 'static) -> Button {
        self.does(running(Rc::new(command)))
    }

    pub fn runs_and_closes(self, command: impl Command + 'static) -> Button {
        self.does(running_and_closing(Rc::new(command)))
    }

    /// Makes it a link to a route such as `party/12`.
    pub fn goes(mut self, route: &str) -> Button {
        self.0.route = Some(format!("#/{route}"));
        self
    }
}

thread_local! {
    static LAST_TAPPED: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The second half of a double tap may land on a button that the first half brought there.
fn is_stray(tap: &MouseEvent) -> bool {
    let button = tap.current_target().map(wasm_bindgen::JsCast::unchecked_into::<HtmlElement>);
    let text = button.and_then(|button| button.text_content()).unwrap_or_default();
    LAST_TAPPED.replace(text.clone()) != text && tap.detail() == 2
}

impl From<Button> for Part {
    #[inline(never)]
    fn from(button: Button) -> Part {
        let Traits { class, label, pressed, disabled, primary, action, route, children } = *button.0;
        if let Some(route) = route.filter(|_| !disabled) {
            let current = pressed.filter(|pressed| *pressed).map(|_| "page".to_owned());
            let link = html::a().href(route).class(class).attr("aria-label", label).attr("aria-current", current);
            return Part(link.child(children).into_any());
        }
        let tapped = move |tap: MouseEvent| {
            let layer = if dom::find("dialog[open]").is_some() { "dialog [aria-invalid]" } else { "[aria-invalid]" };
            if !(is_stray(&tap) || primary && dom::focus(layer)) {
                action.as_ref().inspect(|action| action.act());
            }
        };
        let element = html::button().class(class).attr("aria-label", label);
        let element = element.attr("aria-pressed", pressed.map(|pressed| pressed.to_string())).disabled(disabled);
        Part(element.on(ev::click, tapped).child(children).into_any())
    }
}
