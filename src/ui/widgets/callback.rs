//! Closures kept for later. A `dyn Fn` brings three methods into the download for every closure, and these bring one.

use std::rc::Rc;

/// What a tap does. Any `Fn()` is one.
pub trait Act {
    fn act(&self);
}

impl<F: Fn()> Act for F {
    fn act(&self) {
        self();
    }
}

pub type Action = Rc<dyn Act>;

/// What hears a field or a choice. Any `Fn(T) -> R` is one.
pub(super) trait Listener<T, R = ()> {
    fn hear(&self, value: T) -> R;
}

impl<T, R, F: Fn(T) -> R> Listener<T, R> for F {
    fn hear(&self, value: T) -> R {
        self(value)
    }
}
