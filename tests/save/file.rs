use henchman::save::{self, Unreadable};
use serde_json::{Value, json};

use crate::common::*;

fn sample_json() -> Value {
    serde_json::from_str(&save::write(&sample())).unwrap()
}

fn fault(text: &str) -> Unreadable {
    save::read(text).err().expect("the text was read")
}

#[test]
fn a_file_saved_by_an_editor_reads_the_same() {
    let pretty = serde_json::to_string_pretty(&sample_json()).unwrap();
    let windows = format!("\u{FEFF}\r\n{}\r\n", pretty.replace('\n', "\r\n"));
    assert_eq!(save::read(&windows).unwrap().campaign(), sample().campaign());
}

#[test]
fn other_files_are_named_for_what_they_are() {
    assert_eq!(fault(" \n"), Unreadable::Empty);
    assert_eq!(fault("name,level"), Unreadable::Foreign);
    assert_eq!(fault(r#"{"name":"a package"}"#), Unreadable::Foreign);
    assert_eq!(fault(r#"{"app":"henchman","format":2,"campaign":7}"#), Unreadable::Newer(2));
    assert_eq!(fault(&" ".repeat(save::SIZE_LIMIT + 1)), Unreadable::TooLarge);
}

#[test]
fn a_save_cut_off_anywhere_is_refused() {
    let text = save::write(&sample());
    for end in (1..text.len()).step_by(97).filter(|end| text.is_char_boundary(*end)) {
        assert!(fault(&text[..end]).to_string().contains("cut short"), "at {end}");
    }
}

#[test]
fn a_wrong_value_is_refused_with_its_line() {
    let mut file = sample_json();
    file["campaign"]["real_dice"] = json!("often");
    let text = serde_json::to_string_pretty(&file).unwrap();
    let line = text.lines().position(|line| line.contains("often")).unwrap() + 1;
    let message = fault(&text).to_string();
    assert!(message.contains("often") && message.contains(&format!("at line {line},")), "{message}");
}

#[test]
fn an_impossible_record_is_refused_with_its_part() {
    let mut file = sample_json();
    file["campaign"]["next_id"] = json!(2);
    assert!(matches!(fault(&file.to_string()), Unreadable::Flawed { part: "party", .. }));
}

#[test]
fn deep_nesting_is_refused() {
    let text = format!(r#"{{"app":"henchman","format":1,"campaign":{}"#, "[".repeat(100_000));
    assert!(matches!(fault(&text), Unreadable::Malformed(_)));
}
