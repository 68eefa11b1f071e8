use henchman::rules::{
    foe::{Figure, Foe, FoeDraft, HitDice, undead_type_of},
    roller::Roller,
};

fn typed(figures: &[(Figure, &str)]) -> Result<Foe, String> {
    let mut draft = FoeDraft::default();
    draft.set(Figure::Name, "Beast");
    figures.iter().for_each(|(figure, text)| draft.set(*figure, text));
    draft.checked().map_err(|flaw| flaw.0)
}

#[test]
fn only_the_name_is_required() {
    assert_eq!(typed(&[]), Ok(Foe::named("Beast", 1)));
    assert_eq!(typed(&[(Figure::Name, " ")]), Err("A name is needed.".into()));
}

#[test]
fn hit_dice_read_as_books_print_them_and_order_by_strength() {
    let read = ["¼", "1/2", "1 – 1", "1", "1d8+1", "2**", "10+4"].map(|text| text.parse::<HitDice>().unwrap());
    assert_eq!(read.map(|hit_dice| hit_dice.to_string()), ["1/4", "1/2", "1-1", "1", "1+1", "2", "10+4"]);
    assert!(read.is_sorted());
    assert_eq!(read.map(HitDice::whole), [0, 0, 0, 1, 1, 2, 10]);
    for text in ["", "0", "100", "two", "4+", "1/3", "2d6", "1d80", "2d81"] {
        assert!(text.parse::<HitDice>().is_err(), "{text}");
    }
}

#[test]
fn missing_hit_points_are_rolled_and_are_at_least_1() {
    let mut foe = typed(&[(Figure::Count, "3"), (Figure::HitDice, "1-1"), (Figure::HitPoints, "4, ?")]).unwrap();
    let mut roller = Roller::scripted(&[8, 1]);
    foe.roll_hit_points(&mut roller);
    assert_eq!((foe.hit_points, roller.script_fault()), (vec![4, 7, 1], None));
}

#[test]
fn undead_type_is_guessed_from_whole_words_and_can_be_changed() {
    let guesses = ["Ghouls", "mummies", "Old LICHES", "Specter", "Lichen", "Goblin"].map(undead_type_of);
    assert_eq!(guesses, [Some(3), Some(8), Some(12), Some(9), None, None]);
    assert_eq!(typed(&[(Figure::Name, "Vampire bats"), (Figure::UndeadType, "no")]).unwrap().undead_type, None);
    assert_eq!(typed(&[(Figure::UndeadType, "wight")]).unwrap().undead_type, Some(5));
}

#[test]
fn xp_is_typed_on_the_foe_and_may_grow_with_hit_points() {
    assert_eq!(typed(&[(Figure::Xp, "1,200 + 8/hp")]).unwrap().xp_for(50), 1600);
}

#[test]
fn a_figure_that_cannot_be_read_is_named() {
    for (figures, says) in [
        (&[(Figure::ArmourClass, "6.5")][..], "Armour class"),
        (&[(Figure::ArmourClass, "15")], "-10 to 10"),
        (&[(Figure::Count, "201")], "1 to 200"),
        (&[(Figure::Count, "2"), (Figure::HitPoints, "3 4 5")], "left over"),
        (&[(Figure::Count, "1"), (Figure::HitPoints, "3 4")], "left over"),
        (&[(Figure::HitPoints, "1-4")], "Hit points"),
        (&[(Figure::Attacks, "nasty bite")], "nasty bite"),
        (&[(Figure::Attacks, "900 claws 1d3")], "12 attacks"),
    ] {
        let reason = typed(figures).unwrap_err();
        assert!(reason.contains(says), "{reason}");
    }
}

#[test]
fn a_count_may_lead_the_name_and_a_known_foe_supplies_the_rest() {
    let known = Foe { hit_points: vec![4, 5, 6], armour_class: 6, ..Foe::named("Goblins", 3) };
    let mut draft = FoeDraft::default();
    draft.set(Figure::Name, "2 GOBLINS");
    draft.set(Figure::Xp, "15");
    let foe = draft.counted().completed_from(&known).checked().unwrap();
    assert_eq!(foe, Foe { count: 2, hit_points: vec![4, 5], xp: 15, ..known });
}
