use serde_json::{Value, json};

use super::*;
use crate::{
    ErrorCode,
    geometry::{Polygon, Segment, boolean, direction},
    order::SortByNumber,
    random::{Key, Random},
};

fn laid(input: Value) -> Vec<Brick> {
    lay_bricks(&BrickWallInput::read(input).unwrap()).unwrap().bricks
}

fn line(brick: &Brick) -> Segment {
    let half = brick.direction * brick.size[0] / 2.0;
    Segment::new(brick.center.truncate() - half, brick.center.truncate() + half)
}

/// Its plan, grown by some metres all round.
fn plan(brick: &Brick, grown: f64) -> Polygon {
    let (line, half) = (line(brick).part(-grown, brick.size[0] + grown), brick.size[2] / 2.0 + grown);
    line.map(|end| end - line.inward() * half).strip(2.0 * half).to_vec().into()
}

fn meet(a: &Brick, b: &Brick, grown: f64) -> bool {
    let is_level = (a.center.z - b.center.z).abs() < (a.size[1] + b.size[1]) / 2.0 + grown;
    let is_near = a.center.distance(b.center) < a.size[0] + b.size[0] + a.size[2];
    is_level && is_near && !boolean::intersection([&plan(a, grown)], [&plan(b, 0.0)]).is_empty()
}

/// A line, a polyline, a polygon or a circle, with removals turned every way.
fn any_wall(random: &mut Random) -> Value {
    let (corners, radius) = (2 + random.below(6), random.between(1.5, 3.0));
    let corner =
        |index: usize| direction(360.0 * (index as f64 + random.between(0.0, 0.4)) / (corners.max(3)) as f64) * radius;
    let path: Vec<Point> = (0..corners).map(corner).collect();
    let removal = |_| {
        let center = path[0].lerp(path[1], random.unit()).extend(random.between(0.0, 1.5));
        let size = [(); 3].map(|_| random.between(0.4, 1.6));
        let [rotation, pitch, roll] =
            [(); 3].map(|_| if random.chance(0.5) { random.between(-90.0, 90.0) } else { 0.0 });
        json!({ "center": center, "size": size, "rotation": rotation, "pitch": pitch, "roll": roll })
    };
    let mut wall = json!({ "removals": (0..2).map(removal).collect::<Vec<_>>(), "height": 1.7, "raggedness": 0.5 });
    match random.below(4) {
        0 => wall["circle"] = json!({ "center": [0, 0], "radius": radius }),
        shape => (wall["path"], wall["closed"]) = (json!(path), json!(shape == 1 && corners > 2)),
    }
    wall
}

fn walls() -> impl Iterator<Item = Value> {
    (0..24).map(|seed| any_wall(&mut Key(seed).stream()))
}

#[test]
fn a_course_fills_its_length_with_the_fewest_bricks_and_breaks_the_joints_below() {
    let mut random = Key(1).stream();
    for _ in 0..60 {
        let (length, most) = (random.between(0.3, 12.0), random.between(0.2, 0.9));
        let bricks = laid(json!({ "path": [[0, 0], [length, 0]], "height": 0.4, "brickSize": [most, 0.2, 0.1] }));
        let [lower, upper] =
            [0, 1].map(|layer| bricks.iter().filter(|it| it.layer == layer).map(line).collect::<Vec<_>>());
        assert_eq!(lower.len(), (length / most).ceil() as usize);
        for course in [&lower, &upper] {
            assert!(course[0].a.x.abs() < 1e-3 && (course[course.len() - 1].b.x - length).abs() < 1e-3);
            assert!(course.windows(2).all(|pair| pair[0].b.distance(pair[1].a) < 1e-3));
            assert!(course.iter().all(|brick| brick.length() < most + 1e-3));
        }
        let lap = 0.49 * lower[0].length();
        assert!(lower[1..].iter().all(|under| upper[1..].iter().all(|over| over.a.distance(under.a) > lap)));
    }
}

#[test]
fn corners_interlock_and_leave_no_gap() {
    let bricks = laid(json!({ "path": [[0, 0], [4, 0], [4, 3.3], [0, 3.3]], "closed": true, "height": 0.4 }));
    for corner in [[0.0, 0.0], [4.0, 0.0], [4.0, 3.3], [0.0, 3.3]] {
        let ways: Vec<_> =
            bricks.iter().filter(|it| plan(it, 0.0).contains(corner.into())).map(|it| it.direction).collect();
        assert!(ways.len() == 2 && ways[0].dot(ways[1]).abs() < 1e-6, "{corner:?}");
    }
    let area: f64 = bricks.iter().map(|brick| plan(brick, 0.0).area()).sum();
    assert!((area - 2.0 * 14.6 * 0.25).abs() < 0.01 && bricks.iter().all(|brick| brick.size[0] <= 0.5001));
}

#[test]
fn a_round_wall_closes_on_its_circle_and_breaks_its_joints() {
    let (center, radius) = (Point::new(3.0, 4.0), 2.0);
    let bricks = laid(json!({ "circle": { "center": center, "radius": radius }, "height": 0.4, "displaced": 0 }));
    let spoke = |brick: &Brick| brick.center.truncate() - center;
    assert!(
        bricks.iter().all(|it| (spoke(it).length() - radius).abs() < 0.03 && spoke(it).dot(it.direction).abs() < 0.01)
    );
    let [lower, upper] = [0, 1].map(|layer| bricks.iter().filter(|it| it.layer == layer).collect::<Vec<_>>());
    for course in [&lower, &upper] {
        let share = course.iter().map(|brick| brick.size[0]).sum::<f64>() / (std::f64::consts::TAU * radius);
        assert!((0.9..=1.0).contains(&share), "{share}");
    }
    assert!(lower.iter().all(|under| upper.iter().all(|over| spoke(under).distance(spoke(over)) > 0.2)));
}

#[test]
fn bricks_do_not_overlap() {
    for wall in walls() {
        let bricks = laid(wall.clone());
        for (index, brick) in bricks.iter().enumerate() {
            assert!(!bricks[..index].iter().any(|other| meet(brick, other, -0.002)), "{wall} {brick:?}");
        }
    }
}

#[test]
fn no_brick_lies_inside_a_removal() {
    for wall in walls() {
        let input = BrickWallInput::read(wall.clone()).unwrap();
        for (removal, brick) in
            input.removals.iter().flat_map(|it| laid(wall.clone()).into_iter().map(move |brick| (it, brick)))
        {
            let turn = glam::DMat3::from_euler(
                glam::EulerRot::ZXY,
                removal.rotation.to_radians(),
                removal.pitch.to_radians(),
                -removal.roll.to_radians(),
            );
            let half = Point3::new(removal.size[0], removal.size[2], removal.size[1]) / 2.0 - 0.001;
            let spots = plan(&brick, 0.0).outer.into_iter().chain([brick.center.truncate()]);
            let mut points =
                spots.flat_map(|spot| [-0.5, 0.0, 0.5].map(|up| spot.extend(brick.center.z + up * brick.size[1])));
            assert!(
                !points.any(|point| (turn.transpose() * (point - removal.center.0)).abs().cmplt(half).all()),
                "{wall}"
            );
        }
    }
}

#[test]
fn bricks_at_the_edge_are_cut_to_the_opening() {
    let removals = json!([{ "center": [2.03, 0, 1.52], "size": [1.13, 1.27, 1] }]);
    let bricks = laid(json!({ "path": [[0, 0], [4, 0]], "removals": removals }));
    let area: f64 = bricks.iter().map(|brick| brick.size[0] * brick.size[1]).sum();
    assert!((area - (12.0 - 1.13 * 1.27)).abs() < 0.03, "{area}");
}

#[test]
fn each_brick_has_support_when_it_appears() {
    for wall in walls() {
        let mut bricks = laid(wall.clone());
        bricks.sort_by_number(|brick| brick.order);
        let mut standing: Vec<Brick> = Vec::new();
        for layer in bricks.chunk_by(|a, b| a.order == b.order) {
            let mut waiting = layer.to_vec();
            while !waiting.is_empty() {
                let is_held = |brick: &Brick| {
                    let holds = |other: &Brick| other.layer <= brick.layer && meet(brick, other, 0.01);
                    brick.center.z < brick.size[1] || standing.iter().rev().any(holds)
                };
                let index = waiting.iter().position(is_held).unwrap_or_else(|| panic!("{wall} {:?}", waiting[0]));
                standing.push(waiting.remove(index));
            }
        }
        assert!(standing.iter().all(|brick| brick.order > 0.0 && brick.order <= 1.0));
    }
}

#[test]
fn the_rising_edge_is_ragged_and_the_face_uneven_only_if_asked() {
    let wall = |amount| laid(json!({ "path": [[0, 0], [9, 0]], "raggedness": amount, "displaced": amount }));
    let is_even =
        |bricks: &[Brick]| bricks.windows(2).all(|it| it[0].layer != it[1].layer || it[0].order == it[1].order);
    let (even, ragged) = (wall(0.0), wall(0.4));
    assert!(is_even(&even) && even.iter().all(|brick| brick.shift == 0.0 && brick.wear == 0));
    assert!(!is_even(&ragged) && ragged.iter().any(|brick| brick.shift != 0.0 && brick.wear > 0));
    assert!([0, 1].iter().all(|&variation| even.iter().any(|brick| brick.variation == variation)));
}

#[test]
fn what_a_removal_leaves_hanging_is_left_out_with_a_warning() {
    let wall = json!({ "path": [[0, 0], [4, 0]], "removals": [{ "center": [2, 0, 1.1], "size": [9, 0.2, 1] }] });
    let Brickwork { bricks, warnings } = lay_bricks(&BrickWallInput::read(wall).unwrap()).unwrap();
    assert!(bricks.iter().all(|brick| brick.center.z < 1.0) && warnings[0].code == "unsupported");
}

#[test]
fn bad_walls_are_refused_by_name() {
    use ErrorCode::{InvalidInput, TooLarge};
    for (wall, code, path) in [
        (json!({}), InvalidInput, "path"),
        (json!({ "path": [[0, 0], [0, 0]] }), InvalidInput, "path"),
        (json!({ "path": [[0, 0], [4, 4], [4, 0], [0, 4]] }), InvalidInput, "path"),
        (json!({ "path": [[0, 0], [4, 0], [1, 0.1]] }), InvalidInput, "path"),
        (json!({ "circle": { "center": [0, 0], "radius": 0.1 } }), InvalidInput, "circle.radius"),
        (json!({ "path": [[0, 0], [90, 0]], "height": 900 }), TooLarge, "height"),
        (json!({ "path": [[0, 0], [9000, 0]], "height": 9 }), TooLarge, "path"),
    ] {
        let error = lay_bricks(&BrickWallInput::read(wall.clone()).unwrap()).unwrap_err();
        assert_eq!((error.code, &*error.path), (code, path), "{wall}");
    }
}
