use crate::{
    geometry::{Polygon, TOUCH},
    plan::{Floor, walk::samples::*},
    random::Key,
};

fn solid_kinds(floors: &[Floor]) -> Vec<&str> {
    floors.iter().flat_map(|floor| &floor.furniture).filter(|piece| piece.solid).map(|piece| piece.kind).collect()
}

#[test]
fn one_stack_serves_both_floors_or_passes_as_a_breast() {
    for (seed, heated_above) in (0..20).zip([true, false].into_iter().cycle()) {
        let mut floors = house("kitchen", "bedroom");
        (floors[0].rooms[1].heated, floors[1].rooms[1].heated) = (true, heated_above);
        let chimneys = add_hearths(&mut floors, Key(seed)).chimneys;
        assert_eq!((chimneys.len(), chimneys[0].floor), (1, 0));
        assert_eq!(solid_kinds(&floors), ["oven", if heated_above { "fireplace" } else { "chimneyBreast" }]);
        for floor in &floors {
            assert!(Polygon::from(floor.furniture[0].polygon.to_vec()).holds_convex(&chimneys[0].polygon, TOUCH));
        }
        furnish(&mut floors, Key(seed));
        assert_eq!(solid_kinds(&floors).iter().filter(|kind| **kind == "oven").count(), 1);
        assert_walked(&floors);
    }
}

#[test]
fn a_stack_may_start_upstairs() {
    let mut floors = house("shop", "parlour");
    floors[1].rooms[1].heated = true;
    assert_eq!(add_hearths(&mut floors, Key(1)).chimneys[0].floor, 1);
    assert!(floors[0].furniture.is_empty());
}

#[test]
fn a_room_goes_without_a_fire_rather_than_without_its_bed() {
    let mut floors = hut("bedroom", rectangle((0.0, 0.0), (1.8, 2.0)), 0.5);
    floors[0].rooms[0].heated = true;
    assert!(add_hearths(&mut floors, Key(1)).chimneys.is_empty());
}

#[test]
fn a_kitchen_without_a_chimney_is_a_warning() {
    let mut floors = hut("kitchen", rectangle((0.0, 0.0), (1.8, 1.0)), 0.5);
    floors[0].rooms[0].heated = true;
    let hearths = add_hearths(&mut floors, Key(1));
    assert!(hearths.chimneys.is_empty());
    assert_eq!(hearths.warnings[0].code, "noChimney");
}
