//! State that is not the campaign's: a chosen tab, a half-filled form.

use std::{any::Any, cell::RefCell, marker::PhantomData, rc::Rc};

use leptos::prelude::*;

type Erased = RwSignal<Rc<dyn Any>, LocalStorage>;

/// A signal. Its type is erased inside, so that the download holds Leptos's signal code once and not once a type.
pub struct Local<T>(Erased, PhantomData<fn() -> T>);

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Local<T> {}

thread_local! {
    static LASTING: Owner = Owner::new();
    /// The owners of the page that is shown, and of the page before it, whose last tap may still be running.
    static PAGES: RefCell<[Owner; 2]> = RefCell::new([page_owner(), page_owner()]);
}

fn page_owner() -> Owner {
    LASTING.with(Owner::child)
}

/// State that lasts until the user leaves the page. Make it in a page's set-up or in a tap, never while drawing.
pub fn local<T: 'static>(value: T) -> Local<T> {
    Local(create(&PAGES.with_borrow(|[shown, _]| shown.clone()), Rc::new(RefCell::new(value))), PhantomData)
}

/// Call just before a page is set up.
pub fn turn_page() {
    PAGES.with_borrow_mut(|pages| {
        pages.swap(0, 1);
        pages[0].cleanup();
    });
}

fn create(owner: &Owner, value: Rc<dyn Any>) -> Erased {
    owner.with(|| RwSignal::new_local(value))
}

impl<T: 'static> Local<T> {
    /// State that lasts as long as the app.
    pub fn lasting(value: T) -> Local<T> {
        Local(LASTING.with(|owner| create(owner, Rc::new(RefCell::new(value)))), PhantomData)
    }

    /// `None` once its page is gone.
    #[inline(never)]
    fn cell(self) -> Option<Rc<RefCell<T>>> {
        self.0.try_get_untracked()?.downcast().ok()
    }

    #[inline(never)]
    fn tracked(self) -> Rc<RefCell<T>> {
        self.0.track();
        self.cell().expect("local state outlives the taps and sheets of its page")
    }

    /// `look` must not change this same state.
    pub fn with<R>(self, look: impl FnOnce(&T) -> R) -> R {
        look(&self.tracked().borrow())
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    /// `change` must not read this same state.
    pub fn update(self, change: impl FnOnce(&mut T)) {
        if let Some(cell) = self.cell() {
            change(&mut cell.borrow_mut());
            self.0.notify();
        }
    }

    pub fn set(self, value: T) {
        self.update(|old| *old = value);
    }

    /// A handler that keeps what it hears. It is compiled once a type, where a closure is compiled once a use.
    pub fn setter(self) -> impl Fn(T) {
        move |value| self.set(value)
    }
}

impl Local<bool> {
    /// A tap that turns it the other way.
    pub fn switcher(self) -> impl Fn() {
        move || self.update(|on| *on = !*on)
    }
}

/// Adds `item` to a choice, or takes it out.
pub fn flip<T: PartialEq>(chosen: &mut Vec<T>, item: T) {
    match chosen.iter().position(|other| *other == item) {
        Some(place) => _ = chosen.remove(place),
        None => chosen.push(item),
    }
}
