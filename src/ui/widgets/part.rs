//! Plain elements, and the type that every widget becomes.

use leptos::{html, prelude::*};

/// Anything that can be placed: a widget, text, or an `Option` or `Vec` of those.
pub struct Part(pub(super) AnyView);

impl Part {
    pub fn nothing() -> Part {
        Part(().into_any())
    }

    pub fn of_view(view: AnyView) -> Part {
        Part(view)
    }

    pub fn into_view(self) -> AnyView {
        self.0
    }

    pub(super) fn list(parts: Vec<AnyView>) -> Part {
        Part(parts.into_any())
    }
}

impl From<String> for Part {
    #[inline(never)]
    fn from(text: String) -> Part {
        Part(text.into_any())
    }
}

impl From<&str> for Part {
    #[inline(never)]
    fn from(text: &str) -> Part {
        text.to_owned().into()
    }
}

impl From<&String> for Part {
    fn from(text: &String) -> Part {
        text.as_str().into()
    }
}

impl<T: Into<Part>> From<Option<T>> for Part {
    fn from(part: Option<T>) -> Part {
        part.map_or_else(Part::nothing, Into::into)
    }
}

impl<T: Into<Part>> From<Vec<T>> for Part {
    fn from(parts: Vec<T>) -> Part {
        each(parts, |part| part)
    }
}

/// A part for each item, as one list. Lighter than `map` and `collect`. `draw` may give an `Option` to skip some.
pub fn each<I: IntoIterator, P: Into<Part>>(items: I, mut draw: impl FnMut(I::Item) -> P) -> Part {
    let mut parts = Vec::new();
    for item in items {
        push(&mut parts, draw(item).into());
    }
    Part::list(parts)
}

#[inline(never)]
pub(super) fn push(parts: &mut Vec<AnyView>, part: Part) {
    parts.push(part.0);
}

#[derive(Default)]
struct Traits {
    /// In capitals, which is how Leptos compares it with the element that is there.
    tag: &'static str,
    class: String,
    style: Option<String>,
    role: Option<&'static str>,
    label: Option<String>,
    scrolls: bool,
    children: Vec<AnyView>,
}

/// An element with children. It is boxed, as a builder is moved at every call.
pub struct Block(Box<Traits>);

/// An element by its tag in capitals: `element("H2", "")`.
#[inline(never)]
pub fn element(tag: &'static str, class: &str) -> Block {
    Block(Box::new(Traits { tag, class: class.to_owned(), ..Traits::default() }))
}

/// A `div`.
pub fn block(class: &str) -> Block {
    element("DIV", class)
}

pub fn span(class: &str, content: impl Into<Part>) -> Block {
    element("SPAN", class).add(content)
}

pub(super) fn add_class(classes: &mut String, class: &str) {
    classes.push(' ');
    classes.push_str(class);
}

impl Block {
    pub fn add(mut self, part: impl Into<Part>) -> Block {
        push(&mut self.0.children, part.into());
        self
    }

    pub fn class(mut self, class: &str) -> Block {
        add_class(&mut self.0.class, class);
        self
    }

    pub fn class_if(self, wanted: bool, class: &str) -> Block {
        if wanted { self.class(class) } else { self }
    }

    /// For computed sizes and positions. Never users' text.
    pub fn style(mut self, style: String) -> Block {
        self.0.style = Some(style);
        self
    }

    /// An ARIA role with its name: "region", "group", "img", or "status" for a live region. The name may be empty.
    pub fn role(mut self, role: &'static str, label: &str) -> Block {
        self.0.role = Some(role);
        self.0.label = (!label.is_empty()).then(|| label.to_owned());
        self
    }

    /// Lets a keyboard scroll it.
    pub fn scrolls(mut self) -> Block {
        self.0.scrolls = true;
        self
    }
}

impl From<Block> for Part {
    #[inline(never)]
    fn from(block: Block) -> Part {
        let Traits { tag, class, style, role, label, scrolls, children } = *block.0;
        let element = html::custom(tag)
            .class(class)
            .attr("style", style)
            .attr("role", role.map(str::to_owned))
            .attr("aria-label", label);
        Part(element.attr("tabindex", scrolls.then(|| "0".to_owned())).child(children).into_any())
    }
}

/// An SVG drawing, which screen readers skip: put it in a `block(..).role("img", ..)` if it says something.
///
/// `shapes` is markup, so it must never hold users' text.
pub fn picture(class: &str, view_box: &str, shapes: &str) -> Part {
    let svg = format!(r#"<svg viewBox="{view_box}" aria-hidden="true">{shapes}</svg>"#);
    Part(html::span().class(format!("picture {class}")).inner_html(svg).into_any())
}
