//! What every plan holds to, over many seeds, kinds and crooked footprints.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{shell::plan_shell, *};
use crate::{
    geometry::{Point, Polygon, Segment, boolean, direction, ring, samples::star},
    options::Options,
    random::Key,
};

fn plan(input: &Value) -> BuildingPlan {
    let plan = BuildingInput::read(input.clone()).and_then(|input| plan_building(&input));
    plan.unwrap_or_else(|error| panic!("{error} in {input}"))
}

fn rooms(plan: &BuildingPlan) -> impl Iterator<Item = &Room> {
    plan.levels().flat_map(|level| &level.floor.rooms)
}

fn count(plan: &BuildingPlan, purpose: &str) -> usize {
    rooms(plan).filter(|room| room.purpose == purpose).count()
}

fn floor_of(room: &Room) -> Polygon {
    room.polygon.clone().into()
}

fn area(polygons: &[Polygon]) -> f64 {
    polygons.iter().map(Polygon::area).sum()
}

fn assert_sound(input: &Value) -> BuildingPlan {
    let plan = plan(input);
    let by_id: BTreeMap<_, _> = rooms(&plan).map(|room| (room.id, floor_of(room))).collect();
    assert_eq!(by_id.len(), rooms(&plan).count(), "ids repeat in {input}");
    let visited: BTreeSet<_> = plan.walkthrough.iter().filter_map(|step| step.room).collect();
    assert!(visited.iter().eq(by_id.keys()), "a room is not walked in {input}");
    assert!(plan.floors[0].doors.iter().any(|door| door.main), "no main door in {input}");
    for Level { number, floor, above, .. } in plan.levels() {
        assert_tiled(floor, (0..plan.floors.len() as i32).contains(&number), input);
        let touches =
            |room: u32, a: Point, b: Point| by_id[&room].depth(a).abs().max(by_id[&room].depth(b).abs()) < 0.01;
        let is_outer = |point: Point| floor.region().depth(point).abs() < 0.01;
        for door in &floor.doors {
            let [a, b, c, d] = door.polygon;
            let starts_well = door.from.map_or_else(|| is_outer(a) && is_outer(b), |from| touches(from, a, b));
            assert!(starts_well && touches(door.to, c, d) && a.distance(b) > 0.79, "a stray door in {input}");
        }
        for window in &floor.windows {
            assert!(touches(window.room, window.polygon[2], window.polygon[3]), "a stray window in {input}");
        }
        assert_eq!(floor.stairs.is_empty(), above.is_none(), "{input}");
        for stair in &floor.stairs {
            assert!(
                [stair.from, stair.to].iter().all(|room| by_id[room].holds_convex(&stair.polygon, 0.01)),
                "{input}"
            );
            let is_steep = stair.polygon[1].distance(stair.polygon[2]) < floor.height;
            assert!(stair.kind != StairKind::Straight || !is_steep, "too steep in {input}");
        }
    }
    plan
}

fn assert_tiled(floor: &Floor, is_storey: bool, input: &Value) {
    let floors: Vec<Polygon> = floor.rooms.iter().map(floor_of).collect();
    assert!(
        floors.iter().all(|each| ring::first_crossing(&[&each.outer]).is_none()),
        "a room crosses itself in {input}"
    );
    assert!(floors.iter().all(|each| each.holds_circle(0.88)), "a sliver in {input}");
    assert!((area(&boolean::union(&floors)) - area(&floors)).abs() < 0.01, "rooms overlap in {input}");
    assert!(area(&boolean::difference(&floors, [&floor.region()])) < 0.01, "a room is outside in {input}");
    let voids: f64 = floor.voids.iter().map(|void| ring::signed_area(&void.polygon)).sum();
    assert!(!is_storey || area(&floors) + voids > 0.55 * floor.region().area(), "floor is lost in {input}");
}

#[test]
fn every_kind_has_its_rooms_and_seeds_differ_in_layout() {
    for (name, kind) in kinds::table() {
        let (mut arrangements, mut without_chimney) = (BTreeSet::new(), 0);
        for seed in 0..12 {
            let input = json!({ "kind": name, "seed": seed });
            let plan = assert_sound(&input);
            assert!(plan.warnings.iter().all(|warning| warning.code == "noChimney"), "{input}");
            without_chimney += plan.warnings.len();
            for rule in kind.rooms.values().filter(|rule| {
                rule.count.min >= 1.0 && matches!(rule.floor, kinds::RoomFloor::Ground | kinds::RoomFloor::Any)
            }) {
                assert!(count(&plan, &rule.purpose) > 0, "no {} in {input}", rule.purpose);
            }
            arrangements.insert(
                plan.floors.iter().flat_map(|floor| &floor.doors).map(|door| (door.from, door.to)).collect::<Vec<_>>(),
            );
        }
        assert!(without_chimney <= 1, "{name} has {without_chimney} fires without a chimney");
        // Two rooms can be joined in one way only.
        let fewest = if kind.rooms.len() > 2 { 4 } else { 1 };
        assert!(arrangements.len() >= fewest, "{name} has {} arrangements", arrangements.len());
    }
}

#[test]
fn private_rooms_have_one_door_and_bedrooms_a_window() {
    for (kind, seed) in ["inn", "bank", "manor"].into_iter().flat_map(|kind| (0..15).map(move |seed| (kind, seed))) {
        for floor in plan(&json!({ "kind": kind, "seed": seed })).floors {
            for room in floor.rooms.iter().filter(|room| ["guestRoom", "bedroom", "vault"].contains(&&*room.purpose)) {
                let is_annexe = |id| {
                    floor
                        .rooms
                        .iter()
                        .any(|it| it.id == id && ["terrace", "towerRoom", "store"].contains(&&*it.purpose))
                };
                let doors: Vec<_> =
                    floor.doors.iter().filter(|door| door.serves(room.id) && !is_annexe(door.to)).collect();
                let is_vault = room.purpose == "vault";
                assert_eq!(doors.len(), 1, "{kind} {seed}");
                assert_eq!(doors[0].material == DoorMaterial::Metal, is_vault, "{kind} {seed}");
                assert_eq!(floor.windows.iter().any(|window| window.room == room.id), !is_vault, "{kind} {seed}");
            }
        }
    }
}

#[test]
fn walls_follow_a_crooked_footprint_of_any_kind() {
    for (seed, kind) in (0..84).zip(kinds::table().keys().cycle()) {
        let land = star(&mut Key(seed).stream(), 5.0 + (seed % 12) as f64);
        let plan = assert_sound(&json!({ "kind": kind, "seed": seed, "footprint": land.outer }));
        let built = plan.floors[0].region();
        // A house stands back from its front for an outside stair.
        let least = if kinds::table()[kind].outside_stair_chance > 0.0 { 0.75 } else { 0.9 };
        assert!(built.area() > least * land.area(), "{kind} {seed}");
        assert!(built.outer.iter().all(|&corner| land.depth(corner) > -0.03), "{kind} {seed}");
    }
}

#[test]
fn a_row_house_opens_to_the_street_and_is_blind_to_its_neighbours() {
    for seed in 0..20 {
        let (turn, width) = (direction(37.0 * f64::from(seed)), 5.0 + 0.3 * f64::from(seed));
        let [a, b, c, d] = [(0.0, 0.0), (width, 0.0), (width + 1.0, 12.0), (-0.5, 13.0)].map(|p| turn.rotate(p.into()));
        let input = json!({ "kind": "townhouse", "seed": seed, "footprint": [a, b, c, d], "front": [[a, b]], "partyWalls": [[b, c], [d, a]] });
        let plan = assert_sound(&input);
        let on = |from, to, opening: &Quad| Segment::new(from, to).distance(opening[0].midpoint(opening[1])) < 0.05;
        assert!(plan.floors[0].doors.iter().filter(|door| door.main).all(|door| on(a, b, &door.polygon)), "{input}");
        let mut windows = plan.floors.iter().flat_map(|floor| &floor.windows);
        assert!(!windows.any(|window| on(b, c, &window.polygon) || on(d, a, &window.polygon)), "{input}");
    }
}

#[test]
fn most_windows_stand_under_one_of_the_floor_above() {
    let (mut lined_up, mut all) = (0, 0);
    for seed in 0..20 {
        let floors = plan(&json!({ "kind": "townhouse", "shape": "block", "storeys": 3, "seed": seed })).floors;
        let middles =
            |floor: &Floor| floor.windows.iter().map(|w| w.polygon[0].midpoint(w.polygon[1])).collect::<Vec<_>>();
        all += floors[1].windows.len();
        lined_up += middles(&floors[1])
            .iter()
            .filter(|&&low| middles(&floors[2]).iter().any(|high| high.distance(low) < 0.01))
            .count();
    }
    assert!(lined_up * 4 > all * 3, "{lined_up} of {all}");
}

#[test]
fn a_front_has_a_window_to_each_bay_on_every_floor() {
    let (mut openings, mut metres) = (0, 0.0);
    for (seed, kind) in (0..30).zip(["townhouse", "shop", "inn"].into_iter().cycle()) {
        let width = 7.0 + 0.3 * f64::from(seed);
        let [a, b, c, d] = [[0.0, 0.0], [width, 0.0], [width, 11.0], [0.0, 11.0]];
        let input = json!({ "kind": kind, "seed": seed, "footprint": [a, b, c, d], "front": [[a, b]], "partyWalls": [[b, c], [d, a]] });
        for floor in plan(&input).floors {
            let all = floor.windows.iter().map(|it| it.polygon).chain(floor.doors.iter().map(|it| it.polygon));
            openings += all.filter(|opening| opening[0].y.abs() < 0.01).count();
            metres += width;
        }
    }
    assert!((2.0..2.6).contains(&(metres / openings as f64)), "{openings} in {metres} m");
}

#[test]
fn doors_stay_in_a_wall_that_bends_a_little() {
    for seed in 0..40 {
        let bend = 0.03 + 0.004 * f64::from(seed);
        let footprint = json!([[0, 0], [5, bend], [11, 0], [11, 9], [0, 9]]);
        assert_sound(&json!({ "kind": "shop", "seed": seed, "footprint": footprint }));
    }
}

#[test]
fn a_floor_that_a_stair_would_fill_goes_without_an_upstairs() {
    let footprint = json!([[2.2, 1.5], [-0.1, 2.0], [-2.0, 0.8], [-1.6, -0.3], [0.2, -1.4], [1.9, -0.7]]);
    let plan = assert_sound(&json!({ "kind": "inn", "footprint": footprint }));
    assert_eq!((plan.floors.len(), plan.warnings[0].code), (1, "oneStorey"));
}

#[test]
fn a_corridor_built_along_a_partition_does_not_cross_itself() {
    #[rustfmt::skip]
    let p = [
        [7.6109, 2.4069], [4.8445, 5.316], [2.7838, 12.0766], [-7.1003, 9.3602], [-10.7719, 5.0833],
        [-5.8126, -2.5239], [-6.7419, -10.3358], [-0.5576, -8.8169], [7.8954, -9.5507], [9.6585, -6.8922],
    ];
    let (front, party) = ([[p[0], p[1]]], [[p[4], p[5]], [p[6], p[7]]]);
    assert_sound(&json!({ "kind": "inn", "seed": 648, "footprint": p, "front": front, "partyWalls": party }));
}

#[test]
fn walls_grow_thin_to_reach_an_outhouse() {
    let footprint = json!([[0, 0], [8, 0], [8, 8], [1.5, 8], [1.5, 9], [3, 9], [3, 13], [0, 13]]);
    let plan = assert_sound(&json!({ "kind": "cottage", "footprint": footprint }));
    assert!(plan.floors[0].rooms.iter().any(|room| floor_of(room).contains(Point::new(1.5, 12.0))));
}

#[test]
fn a_large_building_round_a_courtyard_gets_more_stairs_and_entrances() {
    let (footprint, hole) =
        (json!([[0, 0], [62, 0], [58, 47], [3, 44]]), json!([[12, 12], [49, 12], [47, 34], [14, 32]]));
    let plan = assert_sound(&json!({ "kind": "tenement", "storeys": 2, "footprint": footprint, "holes": [hole] }));
    assert!(plan.floors[0].stairs.len() >= 5);
    assert!(plan.floors[0].doors.iter().filter(|door| door.main).count() >= 3);
    let court = Polygon::from(plan.floors[1].holes[0].clone());
    assert!(plan.floors[1].windows.iter().filter(|window| court.depth(window.polygon[0]).abs() < 0.01).count() > 15);
}

#[test]
fn a_notched_courtyard_stays_open() {
    let hole = json!([[8, 8], [13, 8], [13, 10], [14, 10], [14, 8], [19, 8], [19, 16], [8, 16]]);
    let plan = assert_sound(
        &json!({ "kind": "tenement", "footprint": [[0, 0], [27, 0], [27, 24], [0, 24]], "holes": [hole] }),
    );
    assert!(rooms(&plan).all(|room| !floor_of(room).contains(Point::new(13.0, 13.0))));
}

#[test]
fn twelve_square_metres_are_a_home() {
    let plan = assert_sound(&json!({ "kind": "cottage", "footprint": [[0, 0], [4, 0], [4, 3], [0, 3]] }));
    assert!(plan.floors[0].furniture.iter().any(|piece| piece.kind == "bed"));
}

#[test]
fn a_keep_has_slits_and_towers() {
    let plan = plan(&json!({ "kind": "keep" }));
    assert!(plan.floors[0].windows.iter().all(|window| window.kind == WindowKind::ArrowSlit));
    assert!(rooms(&plan).any(|room| room.polygon.len() == 8));
}

#[test]
fn furniture_moves_no_wall() {
    for kind in kinds::table().keys() {
        let input = BuildingInput { kind: Some((*kind).into()), ..BuildingInput::default() };
        let shell = plan_shell(&input).unwrap();
        let roofing = roofing::roof_shell(&shell);
        let bare = steps::plan_inside(&shell, &roofing, Planning::Rooms).unwrap();
        let furnished = steps::plan_inside(&shell, &roofing, Planning::Furniture).unwrap();
        let without_furniture = |plan: BuildingPlan| {
            let floors = plan.floors.into_iter().map(|floor| Floor { furniture: Vec::new(), ..floor });
            (floors.collect::<Vec<_>>(), plan.chimneys)
        };
        assert_eq!(without_furniture(bare), without_furniture(furnished), "{kind}");
    }
}

#[test]
fn a_kind_can_be_extended_or_made_anew() {
    for seed in 0..10 {
        let kind = json!({ "extends": "inn", "rooms": { "guestRoom": { "count": 6 }, "parlour": null } });
        let inn = assert_sound(&json!({ "kind": kind, "seed": seed }));
        assert_eq!(count(&inn, "guestRoom"), 6, "seed {seed}");
        assert!(rooms(&inn).all(|room| room.name != "Snug"));
    }
    let rooms =
        json!({ "readingRoom": { "place": "entrance", "area": [30, 40], "furnishing": "library" }, "office": {} });
    let library = assert_sound(&json!({ "kind": { "name": "library", "storeys": 1, "rooms": rooms } }));
    assert_eq!((library.kind.as_str(), library.floors[0].rooms[0].name.as_str()), ("library", "Reading room"));
}
