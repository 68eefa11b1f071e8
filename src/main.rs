//! The web app.

mod browser;
mod ui;

fn main() {
    ui::start();
}
