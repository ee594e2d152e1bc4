//! Small buildings for tests, and a check on a route that shares nothing with the grid.

use crate::{
    geometry::{Point, Ring, Segment, inset, ring},
    plan::{
        Door, DoorKind, DoorMaterial, Floor, Flooring, Furniture, Room, RoomId, Stair, StairKind, Waypoint, Window,
        WindowKind, furniture,
        hearths::{self, Hearths},
        stack::Stack,
        walk,
    },
    random::Key,
};

pub const WALL: f64 = 0.2;

pub fn segment(a: (f64, f64), b: (f64, f64)) -> Segment {
    Segment::new(a.into(), b.into())
}

pub fn rectangle(low: (f64, f64), high: (f64, f64)) -> Ring {
    ring::rectangle(low.into(), high.into())
}

pub fn room(id: RoomId, furnishing: &str, polygon: Ring) -> Room {
    let name = || furnishing.to_owned();
    Room {
        own_recipe: Default::default(),
        id,
        purpose: name(),
        name: name(),
        polygon,
        flooring: Flooring::Planks,
        furnishing: name(),
        heated: false,
        dwelling: None,
        outdoors: false,
    }
}

/// `face` is the side towards `from`, with the wall on its left.
pub fn door(from: Option<RoomId>, to: RoomId, face: Segment) -> Door {
    let (kind, material) = (DoorKind::Single, DoorMaterial::Wood);
    Door {
        id: 1,
        from,
        to,
        polygon: face.strip(WALL),
        height: 2.0,
        kind,
        material,
        main: from.is_none(),
        secret: false,
    }
}

pub fn crate_at(room: RoomId, low: (f64, f64), high: (f64, f64)) -> Furniture {
    let polygon = segment(low, (high.0, low.1)).strip(high.1 - low.1);
    Furniture { kind: "crate", room, polygon, base: 0.0, height: 1.0, solid: true }
}

/// One room, with a door whose middle is `at` metres along its first wall, and a window in its last.
pub fn hut(furnishing: &str, polygon: Ring, at: f64) -> Vec<Floor> {
    let outer = |index: usize, middle: f64| {
        let wall = ring::edge(&polygon, index);
        wall.part(middle - 0.4, middle + 0.4).map(|point| point - wall.inward() * WALL)
    };
    let last = polygon.len() - 1;
    let opening = outer(last, ring::edge(&polygon, last).length() / 2.0).strip(WALL);
    vec![Floor {
        height: 3.0,
        outline: inset::moved_corners(&polygon, &vec![-WALL; polygon.len()]).unwrap(),
        doors: vec![door(None, 1, outer(0, at))],
        windows: vec![Window { room: 1, kind: WindowKind::Casement, polygon: opening, sill: 0.9, height: 1.2 }],
        rooms: vec![room(1, furnishing, polygon)],
        ..Floor::default()
    }]
}

/// Two floors, each a corridor with the stair on the west and a room on the east.
pub fn house(below: &str, above: &str) -> Vec<Floor> {
    let floor = |first: RoomId, furnishing: &str, elevation: f64| Floor {
        elevation,
        height: 3.0,
        outline: rectangle((-0.2, -0.2), (7.2, 7.2)),
        rooms: vec![
            room(first, "corridor", rectangle((0.0, 0.0), (1.9, 7.0))),
            room(first + 1, furnishing, rectangle((2.1, 0.0), (7.0, 7.0))),
        ],
        doors: vec![door(Some(first), first + 1, segment((1.9, 3.4), (1.9, 2.6)))],
        ..Floor::default()
    };
    let mut floors = vec![floor(1, below, 0.0), floor(3, above, 3.0)];
    floors[0].doors.push(door(None, 1, segment((0.5, -0.2), (1.4, -0.2))));
    let (polygon, foot, head) =
        (segment((0.0, 2.0), (0.9, 2.0)).strip(3.4), Point::new(0.45, 1.5), Point::new(0.45, 5.9));
    let path = vec![Point::new(0.45, 2.0).extend(0.0), Point::new(0.45, 5.4).extend(3.0)];
    floors[0].stairs.push(Stair { kind: StairKind::Straight, from: 1, to: 3, polygon, foot, head, steps: 16, path });
    floors
}

pub fn walkthrough(floors: &[Floor]) -> Option<Vec<Waypoint>> {
    let stack = Stack::new(floors.to_vec());
    walk::walkthrough(&stack, walk::spaces(&stack).ok()?.into_iter().flatten().collect::<Vec<_>>())
}

pub fn passable(floors: &[Floor]) -> bool {
    walk::spaces(&Stack::new(floors.to_vec())).is_ok()
}

/// Runs a step of planning on floors that can be walked.
fn with_stack<T>(floors: &mut Vec<Floor>, step: impl FnOnce(&mut Stack, walk::Spaces) -> T) -> T {
    let mut stack = Stack::new(std::mem::take(floors));
    let spaces = walk::spaces(&stack).expect("the sample can be walked");
    let result = step(&mut stack, spaces);
    *floors = stack.floors;
    result
}

pub fn add_hearths(floors: &mut Vec<Floor>, key: Key) -> Hearths {
    with_stack(floors, |stack, mut spaces| hearths::place(stack, &mut spaces, &[], None, true, key))
}

pub fn furnish(floors: &mut Vec<Floor>, key: Key) {
    with_stack(floors, |stack, spaces| furniture::furnish(stack, spaces, key));
}

/// Follows the walkthrough in steps of 2 cm, and checks that it enters every room and touches nothing.
pub fn assert_walked(floors: &[Floor]) {
    let route = walkthrough(floors).expect("a route");
    assert_eq!(route[0].room, None);
    for room in floors.iter().flat_map(|floor| &floor.rooms) {
        assert!(route.iter().any(|waypoint| waypoint.room == Some(room.id)), "room {} is not visited", room.id);
    }
    for pair in route.windows(2).filter(|pair| pair[0].at.z == pair[1].at.z) {
        let level = floors.iter().position(|floor| floor.elevation == pair[0].at.z).unwrap();
        let (floor, leg) = (&floors[level], Segment::new(pair[0].at.truncate(), pair[1].at.truncate()));
        let touches = |stair: &Stair| {
            [0, 2].iter().any(|&side| [leg.a, leg.b].contains(&ring::edge(&stair.polygon, side).middle()))
        };
        let flights = floors[level.saturating_sub(1)..=level]
            .iter()
            .flat_map(|floor| &floor.stairs)
            .filter(|stair| !touches(stair));
        let solids = floor.furniture.iter().filter(|piece| piece.solid).map(|piece| &piece.polygon);
        let blocks: Vec<_> =
            flights.map(|stair| &stair.polygon).chain(solids).flat_map(|quad| ring::edges(quad)).collect();
        let faces = floor.rooms.iter().map(|room| &room.polygon).chain([&floor.outline]).chain(&floor.holes);
        let walls: Vec<_> = faces.flat_map(|face| ring::edges(face)).collect();
        let in_door = |point: Point| {
            floor
                .doors
                .iter()
                .any(|door| [0, 2].iter().any(|&side| ring::edge(&door.polygon, side).distance(point) < 1e-3))
        };
        let steps = (leg.length() / 0.02) as usize + 1;
        for point in (0..=steps).map(|step| leg.at(step as f64 / steps as f64)) {
            let on_walls = walls.iter().map(|wall| wall.nearest(point)).filter(|near| near.distance(point) < 0.295);
            let jambs = floor.doors.iter().flat_map(|door| door.polygon);
            let hard = on_walls
                .filter(|&near| !in_door(near))
                .chain(jambs)
                .chain(blocks.iter().map(|side| side.nearest(point)));
            let gap = hard.map(|near| near.distance(point)).fold(f64::INFINITY, f64::min);
            assert!(gap >= 0.295, "the route passes {gap} m from something at {point} on floor {level}");
        }
    }
}
