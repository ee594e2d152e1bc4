use super::{furnishings, pose::Measured, recipes, rect::Rect};
use crate::{
    geometry::{Point, Polygon, Ring, Segment, TOUCH, direction, ring, samples::ring_of},
    plan::{DoorKind, Floor, Furniture, walk::samples::*},
    random::{Key, Random},
};

/// A rectangle, a slanted room, an L or an octagon, turned anyhow.
fn crooked(random: &mut Random) -> Ring {
    let (x, y) = (random.between(3.4, 9.0), random.between(3.4, 8.0));
    let corners = match random.below(4) {
        0 => rectangle((0.0, 0.0), (x, y)),
        1 => ring_of(&[(0.0, 0.0), (x, 0.0), (x + random.between(-0.8, 2.0), y + 1.0), (0.4, y)]),
        2 => ring_of(&[(0.0, 0.0), (x + 2.0, 0.0), (x + 2.0, 2.4), (x, 2.4), (x, y), (0.0, y)]),
        _ => (0..8).map(|index| direction(f64::from(index) * 45.0) * (x / 3.0 + 1.6)).collect(),
    };
    let turn = direction(random.between(0.0, 360.0));
    corners.into_iter().map(|corner| turn.rotate(corner)).collect()
}

fn furnished(mut floors: Vec<Floor>, seed: u64) -> Vec<Floor> {
    floors[0].rooms[0].heated = seed.is_multiple_of(2);
    add_hearths(&mut floors, Key(seed));
    furnish(&mut floors, Key(seed));
    floors
}

fn of_kind<'a>(floor: &'a Floor, kind: &'a str) -> impl Iterator<Item = &'a Furniture> {
    floor.furniture.iter().filter(move |piece| piece.kind == kind)
}

#[test]
fn every_recipe_furnishes_crooked_rooms_and_leaves_them_walkable() {
    for recipe in recipes::all() {
        for seed in 0..16 {
            let floors = furnished(hut(recipe.name, crooked(&mut Key(seed).with(recipe.name).stream()), 1.0), seed);
            let (floor, case) = (&floors[0], format!("{} {seed}", recipe.name));
            let room = Polygon::from(floor.rooms[0].polygon.clone());
            assert!(floor.furniture.iter().all(|piece| room.holds_convex(&piece.polygon, 2.0 * TOUCH)), "{case}");
            let solids: Vec<_> =
                floor.furniture.iter().filter(|piece| piece.solid).map(|piece| Rect::of(&piece.polygon)).collect();
            let swing = Rect::before(ring::edge(&floor.doors[0].polygon, 2).reversed(), 0.8);
            for (index, solid) in solids.iter().enumerate() {
                assert!(
                    !solid.overlaps(swing) && solids[..index].iter().all(|other| !other.overlaps(*solid)),
                    "{case}"
                );
            }
            let share = solids.iter().map(|solid| solid.area()).sum::<f64>() / room.area();
            assert!(share < 0.5 && (recipe.is_narrow || share > 0.05), "{case}: {share}");
            for step in recipe.steps.iter().filter(|step| step.required) {
                assert!(
                    step.choices.iter().any(|group| of_kind(floor, group[0].kind).next().is_some()),
                    "{case}: {}",
                    step.choices[0][0].kind
                );
            }
            assert_walked(&floors);
        }
    }
}

#[test]
fn tiny_rooms_get_what_they_need() {
    for seed in 0..20 {
        for (name, size, kinds) in [
            ("bedroom", (2.2, 2.6), &["bed", "chest"][..]),
            ("bedsit", (1.9, 2.4), &["bed"]),
            ("kitchen", (2.0, 2.2), &["oven", "barrel"]),
            ("taproom", (3.2, 3.4), &["counter", "table", "chair"]),
        ] {
            let floors = furnished(hut(name, rectangle((0.0, 0.0), size), 0.55), seed);
            assert!(kinds.iter().all(|kind| of_kind(&floors[0], kind).next().is_some()), "{name} {seed}");
        }
    }
    for recipe in recipes::all().filter(|recipe| !recipe.may_be_bare) {
        let floors = furnished(hut(recipe.name, rectangle((0.0, 0.0), (1.7, 1.7)), 0.85), 1);
        assert!(floors[0].furniture.iter().any(|piece| piece.solid), "{}", recipe.name);
    }
}

#[test]
fn pews_face_the_altar_and_leave_an_aisle_to_it() {
    let mut floors = hut("nave", rectangle((0.0, 0.0), (8.0, 14.0)), 4.0);
    floors[0].outline = rectangle((-0.2, -0.2), (8.2, 19.2));
    floors[0].rooms.push(room(2, "sanctum", rectangle((1.0, 14.2), (7.0, 19.0))));
    floors[0].doors.push(door(Some(1), 2, segment((2.5, 14.0), (5.5, 14.0))));
    floors[0].doors[1].kind = DoorKind::Arch;
    furnish(&mut floors, Key(1));
    let altar = Rect::of(&of_kind(&floors[0], "altar").next().unwrap().polygon);
    assert!((altar.centre.x - 4.0).abs() < TOUCH && altar.centre.y > 18.0);
    let aisle = Rect::before(Segment::new(Point::new(3.4, 0.0), Point::new(4.6, 0.0)), 17.5);
    assert!(floors[0].furniture.iter().all(|piece| !piece.solid || !Rect::of(&piece.polygon).overlaps(aisle)));
    assert!(of_kind(&floors[0], "pew").count() >= 18);
    assert!(of_kind(&floors[0], "pew").all(|pew| Rect::of(&pew.polygon).along.x > 0.999));
}

#[test]
fn tall_pieces_keep_off_the_window() {
    for seed in 0..20 {
        let floors = furnished(hut("library", rectangle((0.0, 0.0), (5.0, 5.0)), 1.0), seed);
        let light = Rect::before(ring::edge(&floors[0].windows[0].polygon, 2).reversed(), 0.5);
        let mut tall = floors[0].furniture.iter().filter(|piece| piece.base + piece.height > 1.2);
        assert!(tall.clone().count() > 4 && tall.all(|piece| !Rect::of(&piece.polygon).overlaps(light)));
    }
}

#[test]
fn a_piece_turns_up_in_the_rooms_that_its_entry_names() {
    for (piece, recipe, _) in crate::furniture::Model::extras() {
        assert!(furnishings().any(|name| name == recipe), "there is no recipe {recipe}");
        let has_it = |seed| {
            let floors = furnished(hut(recipe, rectangle((0.0, 0.0), (7.0, 6.0)), 1.0), seed);
            of_kind(&floors[0], piece.kind).next().is_some()
        };
        assert!((0..100).any(has_it), "{} in {recipe}", piece.kind);
    }
}

#[test]
fn the_data_are_sound() {
    assert!(furnishings().all(|name| furnishings().filter(|other| *other == name).count() == 1));
    for group in recipes::all().flat_map(|recipe| recipe.steps).flat_map(|step| step.choices) {
        let solids: Vec<_> = group.iter().filter(|piece| piece.solid).map(|piece| piece.rect()).collect();
        for (index, solid) in solids.iter().enumerate() {
            assert!(solids[..index].iter().all(|other| !other.overlaps(*solid)), "{group:?}");
        }
        assert!(Measured::new(group).size.max_element() < 16.0, "{group:?}");
    }
}
