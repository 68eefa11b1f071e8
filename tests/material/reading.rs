use henchman::material::{self, Kind, Material};
use proptest::{collection::vec, sample::select};

use crate::{FOES, SPELLS, common::*, read, reason};

#[test]
fn spells_and_foes_are_told_apart_by_their_headings() {
    let Material::Spells(spells) = read(SPELLS) else { panic!("read as foes") };
    let ward = &spells[1];
    assert_eq!((spells.len(), ward.name(), ward.segments(), ward.reversible), (3, "Hearth ward", Some(10), true));
    assert_eq!((ward.id.place().as_str(), ward.duration.as_str()), ("Cleric 2", "8 hours, or until dawn"));
    let Material::Foes(foes) = read(FOES) else { panic!("read as spells") };
    assert_eq!(foes[1].summary(), "AC -1 · HD 4 · hp 22 · Claw 1d4, Claw 1d4, Bite 2d4 · move 150 ft · XP 1250");
}

#[test]
fn files_as_spreadsheets_save_them_equal_the_clean_one() {
    let clean = read("name,list,level,casting_time\nLantern moth,Scholastic,1,2 segments\n");
    for text in [
        "name;list;level;casting_time\r\nLantern moth;Scholastic;1;2 segments",
        "name\tlist\tlevel\tcasting_time\rLantern moth\tScholastic\t1\t2 segments\r",
        "\u{FEFF}\"name\",\"list\",\"level\",\"casting_time\"\n\"Lantern moth\",\"Scholastic\",\"1\",\"2 segments\"",
        "Casting Time,LEVEL, Name ,Class\n2 Segments,1st, Lantern\u{A0}moth ,magic-user",
        "Spells, for the winter; draft\n;;;\n\n;name;list;level;casting_time;;\n;;;\n;Lantern moth;Scholastic;1;2 segments;;\n\n",
        "```\nname,list,level,casting_time\n---,---\nLantern moth,Scholastic,1.0,2 segments\nTotal,,1\n```",
        "sep=;\nName\nname;list;level;casting_time\nLantern moth;Scholastic;1;2 segments\nname;list;level;casting_time",
    ] {
        assert_eq!(read(text), clean, "{text}");
    }
}

#[test]
fn a_column_that_is_not_read_is_named() {
    assert_eq!(material::read("Name,AC,Lair\nOgre,5,Cave").unwrap().ignored, ["Lair"]);
}

#[test]
fn every_bad_row_is_named_by_its_line() {
    let text = "My spells\r\n\r\nname,list,level,casting_time\r\nMoth,MU,1,1\r\n\r\nWard,Bard,2,1\r\nMOTH,MU,2,1\r\nSleep,MU,1,1\r\nGlow,MU,1,";
    let reason = reason(text);
    let lines: Vec<&str> = reason.lines().collect();
    assert!(lines[0].starts_with("Line 6, Ward: “Bard” is not a spell list"), "{reason}");
    assert_eq!(
        lines[1..],
        [
            "Line 7, MOTH: Line 4 has the same name.",
            "Line 8, Sleep: It is already listed, as Scholastic 1.",
            "Line 9, Glow: The casting_time cell is empty."
        ]
    );
}

#[test]
fn what_cannot_be_read_says_why() {
    for (text, says) in [
        ("", "no row of headings"),
        ("name,list\nMoth,MU", "lack level and casting_time"),
        ("name,level\nMoth,1", "lack list and casting_time"),
        ("name,AC,armour class\nOgre,5,5", "both mean armour_class"),
        ("name,AC\n,,\n", "nothing under"),
        ("name,notes\nOgre,\"big\nOrc,small", "Line 2 opens a quotation mark"),
        ("name,hp\nOrcs,4,5", "more cells"),
        ("name,HD\nGoblin,01-Jan", "made a date"),
        ("name,attacks\nGoblin,1/6/2025", "made a date"),
        ("name\nCaf\u{FFFD} rats", "CSV UTF-8"),
        (&"x".repeat(material::SIZE_LIMIT + 1), "1 MB"),
        (&format!("name{}", "\nOrc".repeat(501)), "500 rows"),
    ] {
        assert!(reason(text).contains(says), "{}", reason(text));
    }
}

#[test]
fn an_import_replaces_by_name_and_is_one_step() {
    let mut ledger = empty();
    run(&mut ledger, read(FOES));
    let update = read("name,ac\ncafe RATS,9\nOgre,5");
    assert_eq!(
        update.listings(ledger.campaign()).iter().map(|listing| listing.replaces).collect::<Vec<_>>(),
        [true, false]
    );
    run(&mut ledger, update);
    assert_eq!(
        ledger.campaign().encounter.bestiary.iter().map(|foe| foe.armour_class).collect::<Vec<_>>(),
        [7, -1, 9, 5]
    );
    assert_round_trips(&ledger);
    ledger.undo().unwrap();
    assert_eq!(Material::of(ledger.campaign(), Kind::Foes), read(FOES));
}

#[test]
fn an_import_that_would_pass_the_limit_adds_nothing() {
    let mut ledger = empty();
    run(&mut ledger, read(SPELLS));
    let rows: String = (0..500).map(|number| format!("\nCharm {number},MU,1,1")).collect();
    assert!(refused(&mut ledger, read(&format!("name,list,level,casting_time{rows}"))).contains("500"));
}

#[test]
fn whatever_is_read_can_be_imported_and_exported_unchanged() {
    let pieces =
        [",", ",", ",", ";", "\t", "\"", "\n", "\r", "1", "2d4", "-", "=", "'", "é", " ", "Orc", "name", "\u{3}"];
    property(500, vec(select(pieces.to_vec()), 0..12), |pieces| {
        if let Ok(import) = material::read(&format!("name,move,attacks,hp\n{}", pieces.concat())) {
            assert_eq!(read(&import.material.to_csv()), import.material);
            run(&mut empty(), import.material);
        }
    });
}
