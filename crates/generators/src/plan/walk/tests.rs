use super::samples::*;
use crate::{
    geometry::{Point, direction},
    plan::Floor,
    random::Key,
};

#[test]
fn the_route_climbs_the_stairs_and_enters_every_room() {
    let floors = house("kitchen", "bedroom");
    assert_walked(&floors);
    let route = walkthrough(&floors).unwrap();
    let climb = route.windows(2).find(|pair| pair[1].at.z > pair[0].at.z).unwrap();
    assert_eq!([climb[0].at.y, climb[1].at.y], [2.0, 5.4]);
    assert_eq!(route.last().unwrap().room, Some(4));
}

#[test]
fn a_gap_is_passed_only_if_the_body_fits() {
    let with_gap = |gap: f64| {
        let mut floors = house("kitchen", "bedroom");
        floors[0].furniture.push(crate_at(2, (2.1 + gap, 4.5), (7.0, 5.0)));
        passable(&floors)
    };
    assert!(with_gap(0.72));
    assert!(!with_gap(0.58));
}

#[test]
fn a_blocked_door_or_landing_fails() {
    for (level, piece) in [(0, crate_at(2, (2.3, 2.9), (2.6, 3.1))), (1, crate_at(3, (0.0, 6.0), (0.5, 6.4)))] {
        let mut floors = house("kitchen", "bedroom");
        floors[level].furniture.push(piece);
        assert!(!passable(&floors));
        assert!(walkthrough(&floors).is_none());
    }
}

#[test]
fn a_back_door_is_no_way_in_but_a_second_main_door_is() {
    let mut floors = house("kitchen", "bedroom");
    floors[0].doors[0] = door(None, 2, segment((5.0, 7.2), (4.0, 7.2)));
    assert_walked(&floors);
    floors[0].doors[0].main = false;
    assert!(!passable(&floors));
}

#[test]
fn a_courtyard_leads_to_the_far_wing() {
    let mut floors = vec![Floor {
        outline: rectangle((-0.2, -0.2), (8.2, 10.2)),
        holes: vec![rectangle((1.0, 3.2), (7.0, 6.8))],
        rooms: vec![
            room(1, "shop", rectangle((0.0, 0.0), (8.0, 3.0))),
            room(2, "store", rectangle((0.0, 7.0), (8.0, 10.0))),
        ],
        doors: vec![
            door(None, 1, segment((1.0, -0.2), (2.0, -0.2))),
            door(None, 1, segment((3.0, 3.2), (2.0, 3.2))),
            door(None, 2, segment((5.0, 6.8), (6.0, 6.8))),
        ],
        ..Floor::default()
    }];
    assert!(!passable(&floors), "a main door must open to the street");
    floors[0].doors[1..].iter_mut().for_each(|door| door.main = false);
    assert_walked(&floors);
}

#[test]
fn routes_touch_nothing_among_scattered_crates_at_any_angle() {
    let mut walked = 0;
    for seed in 0..150 {
        let mut random = Key(seed).stream();
        let mut floors = hut("store", rectangle((0.0, 0.0), (15.0, 4.0)), 1.0);
        floors[0].doors.push(door(Some(2), 1, segment((15.2, 1.0), (15.2, 2.0))));
        floors[0].rooms.push(room(2, "store", rectangle((15.2, 0.0), (18.0, 4.0))));
        floors[0].outline = rectangle((-0.2, -0.2), (18.2, 4.2));
        for _ in 0..8 {
            let (middle, turn) = (
                Point::new(random.between(3.0, 13.0), random.between(0.8, 3.2)),
                direction(random.between(0.0, 3.0).to_degrees()),
            );
            let mut piece = crate_at(1, (-0.6, -0.3), (0.6, 0.3));
            piece.polygon = piece.polygon.map(|corner| middle + turn.rotate(corner));
            floors[0].furniture.push(piece);
        }
        if passable(&floors) {
            assert_walked(&floors);
            walked += 1;
        }
    }
    assert!((40..150).contains(&walked), "{walked}");
}
