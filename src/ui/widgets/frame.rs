//! What a screen or a sheet consists of. The shell puts the frame round it.

use leptos::prelude::AnyView;

use super::{Block, Part, block, element, hint, part::push};

struct Traits {
    title: String,
    subtitle: Option<String>,
    class: String,
    tools: Vec<AnyView>,
    body: Vec<AnyView>,
    actions: Vec<AnyView>,
}

/// A title, a body that scrolls, and the main actions under the thumb.
pub struct Screen(Box<Traits>);

/// A sheet is laid out as a screen is.
pub type Sheet = Screen;

pub fn screen(title: impl Into<String>) -> Screen {
    titled(title.into())
}

pub fn sheet(title: impl Into<String>) -> Sheet {
    titled(title.into())
}

#[inline(never)]
fn titled(title: String) -> Screen {
    Screen(Box::new(Traits {
        title,
        subtitle: None,
        class: String::new(),
        tools: Vec::new(),
        body: Vec::new(),
        actions: Vec::new(),
    }))
}

impl Screen {
    pub fn subtitle(mut self, text: impl Into<String>) -> Screen {
        self.0.subtitle = Some(text.into());
        self
    }

    /// A class for the body.
    pub fn class(mut self, class: &str) -> Screen {
        class.clone_into(&mut self.0.class);
        self
    }

    /// An icon button or a `rule_link` beside the title. A phone has room for two.
    pub fn tool(mut self, part: impl Into<Part>) -> Screen {
        push(&mut self.0.tools, part.into());
        self
    }

    pub fn add(mut self, part: impl Into<Part>) -> Screen {
        push(&mut self.0.body, part.into());
        self
    }

    /// A button for the bottom bar, left to right: put the primary one last.
    pub fn action(mut self, part: impl Into<Part>) -> Screen {
        push(&mut self.0.actions, part.into());
        self
    }

    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// The header, body and action bar. `corner` ends the header, and `banners` begin the body.
    pub fn framed(self, heading: &'static str, corner: Part, banners: Part) -> Block {
        let Traits { title, subtitle, class, tools, body, actions } = *self.0;
        let titles = block("titles").add(element(heading, "").add(&title)).add(subtitle.map(hint));
        let body = block("stack loose content").class(&class).add(banners).add(Part::list(body));
        block("frame")
            .add(block("head").add(titles).add(Part::list(tools)).add(corner))
            .add(block("body").scrolls().role("group", "Content").add(body))
            .add(block("actions").add(Part::list(actions)))
    }
}
