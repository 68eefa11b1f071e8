//! Choosing among a few things. Choices go by position, so that these are compiled once.

use std::rc::Rc;

use leptos::{ev, html, prelude::*};
use web_sys::HtmlSelectElement;

use super::{Button, Part, block, callback::Listener, drafts::Place, each, field::caption, span, tap};

type Chosen = Rc<dyn Listener<usize>>;

/// A drop-down list. `chosen` is given the position of the new choice.
pub fn select<S: AsRef<str>>(
    label: &str,
    options: impl IntoIterator<Item = S>,
    current: usize,
    chosen: impl Fn(usize) + 'static,
) -> Part {
    let mut position = 0..;
    drop_down(
        label,
        each(options, |name| option(name.as_ref(), position.next() == Some(current))),
        current,
        Rc::new(chosen),
    )
}

/// A drop-down list that starts with a choice of nothing.
pub fn optional_select(
    label: &str,
    none: &str,
    names: &[&str],
    current: Option<usize>,
    chosen: impl Fn(Option<usize>) + 'static,
) -> Part {
    after_none(label, none, names, current, Box::new(chosen))
}

fn after_none(
    label: &str,
    none: &str,
    names: &[&str],
    current: Option<usize>,
    chosen: Box<dyn Listener<Option<usize>>>,
) -> Part {
    select(label, [&[none], names].concat(), current.map_or(0, |place| place + 1), move |place| {
        chosen.hear(place.checked_sub(1))
    })
}

#[inline(never)]
fn option(name: &str, selected: bool) -> Part {
    Part(html::option().prop("selected", selected).child(name.to_owned()).into_any())
}

fn drop_down(label: &str, options: Part, current: usize, chosen: Chosen) -> Part {
    let place = Place::next(label);
    let changed = move |event| {
        let list: HtmlSelectElement = event_target(&event);
        let position = usize::try_from(list.selected_index());
        // The redraw shows the new choice only if it was accepted.
        list.set_selected_index(current as i32);
        _ = position.inspect(|position| chosen.hear(*position));
    };
    let list = html::select().id(place.id()).on(ev::change, changed).child(options.0);
    block("field").add(caption(place, label, false)).add(Part(list.into_any())).into()
}

/// Two to five choices side by side. `label` names the group for screen readers.
pub fn tabs(label: &str, options: &[&str], current: usize, chosen: impl Fn(usize) + 'static) -> Part {
    segments(label, options, current, Rc::new(chosen))
}

fn segments(label: &str, options: &[&str], current: usize, chosen: Chosen) -> Part {
    let segment = |(position, name): (usize, &&str)| {
        let chosen = chosen.clone();
        tap("").add(*name).pressed(position == current).on(move || chosen.hear(position))
    };
    block("tabs").role("group", label).add(each(options.iter().enumerate(), segment)).into()
}

/// A switch with a line of explanation, which may be empty. Give it `.runs(..)` or `.on(..)` for the opposite state.
pub fn toggle(label: &str, detail: &str, on: bool) -> Button {
    let words = span("words", span("title", label)).add((!detail.is_empty()).then(|| span("detail", detail)));
    tap("row toggle").add(words).add(span("switch", "")).pressed(on)
}
