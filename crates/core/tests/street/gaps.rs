use frontage::{
    geometry::Segment,
    random::{Key, Random},
    row::WallPiece,
};

use super::*;

fn house(x: f64, y: f64, width: f64, depth: f64, degrees: f64) -> Value {
    let start = Point::new(x, y);
    json!({ "corners": Segment::new(start, start + direction(degrees) * width).strip(depth) })
}

fn any_pair(random: &mut Random) -> Value {
    let mut left = house(-8.0, 0.0, 8.0, random.between(5.0, 15.0), 0.0);
    let turn = if random.chance(0.3) { 0.0 } else { random.between(-50.0, 50.0) };
    let mut right = house(random.between(0.0, 18.0), random.between(-5.0, 5.0), 8.0, random.between(5.0, 15.0), turn);
    for each in [&mut left, &mut right] {
        each["eaveHeight"] = random.between(3.0, 14.0).into();
    }
    json!({ "houses": [left, right], "seed": random.below(1000) })
}

fn is_chained(wall: &[WallPiece], from: Point, to: Point) -> bool {
    let (ends, starts) = (wall.iter().map(|piece| piece.b), wall.iter().map(|piece| piece.a));
    [from].into_iter().chain(ends).zip(starts.chain([to])).all(|(a, b)| a.distance(b) < 0.001)
}

#[test]
fn any_two_houses_are_joined_without_holes_or_named_in_a_warning() {
    let (random, mut joined) = (&mut Key(1).stream(), 0);
    for _ in 0..3000 {
        let input = any_pair(random);
        let Row { houses, gaps, warnings } = row(&input);
        let [left, right] = [0, 1].map(|index| houses[index].corners);
        let [gap] = &gaps[..] else {
            let touch = Segment::new(left[1], left[2]).distance(right[0]) < 0.1
                || frontage::geometry::convex::overlap(&left, &right, -0.06);
            assert!(touch || warnings[0].message.contains("0 and 1"), "{input}");
            continue;
        };
        joined += 1;
        assert!(is_chained(&gap.front, left[1], right[0]) && is_chained(&gap.rear, left[2], right[3]), "{input}");
        let floor = floor_of(gap);
        let taken = boolean::intersection([&floor], &[left.to_vec().into(), right.to_vec().into()]);
        assert!(area(&taken) < 0.03, "{input}");

        let plans: Vec<Polygon> = gap
            .roof
            .iter()
            .map(|piece| piece.polygon.iter().map(|p| p.truncate()).collect::<Vec<_>>().into())
            .collect();
        assert!(area(&boolean::difference([&floor], &plans)) < 0.02, "{input}");
        assert!((area(&plans) - floor.area()).abs() < 0.03, "{input}");
        assert!(gap.eave_height <= houses[0].eave_height.min(houses[1].eave_height), "{input}");
        assert!(gap.ridge_height <= houses[0].ridge_height.max(houses[1].ridge_height), "{input}");

        for wall in [&gap.front, &gap.rear] {
            assert!(wall.iter().all(|piece| (0.65..=1.4).contains(&piece.scale)), "{input}");
            let repeats = |pair: &[WallPiece]| pair[0].template == pair[1].template && pair[0].template != "filler";
            assert!(!wall.windows(2).any(repeats), "{input}");
        }
    }
    assert!(joined > 2300, "{joined}");
}

#[test]
fn the_shorter_wall_is_copied_parallel_whichever_it_is() {
    for (turn, x) in [(-30.0, 7.0), (30.0, 12.0)] {
        let gap = &row(&json!({ "houses": [house(-8.0, 0.0, 8.0, 9.0, 0.0), house(x, turn / 15.0, 8.0, 9.0, turn)] }))
            .gaps[0];
        let (shorter, longer) = if turn < 0.0 { (&gap.front, &gap.rear) } else { (&gap.rear, &gap.front) };
        let is_copy =
            |(a, b): (&WallPiece, &WallPiece)| a.template == b.template && (a.b - a.a).distance(b.b - b.a) < 0.001;
        assert!(shorter.len() > 1 && longer.len() > shorter.len());
        assert!(longer.windows(shorter.len()).any(|run| shorter.iter().zip(run).all(is_copy)), "{gap:?}");
        assert_eq!(gap.roof.iter().filter(|piece| piece.template != "filler").count(), 2 * shorter.len());
    }
}

#[test]
fn touching_houses_need_nothing_and_others_that_cannot_be_joined_say_why() {
    let after = |x, y| row(&json!({ "houses": [house(0.0, 0.0, 8.0, 9.0, 0.0), house(x, y, 8.0, 9.0, 0.0)] }));
    let touching = after(8.0, 1.0);
    assert!(touching.gaps.is_empty() && touching.warnings.is_empty());
    for (x, y, cause) in [(5.0, 0.0, "overlap"), (90.0, 0.0, "widestGap"), (4.0, 12.0, "do not face")] {
        let Row { gaps, warnings, .. } = after(x, y);
        assert!(gaps.is_empty() && warnings[0].message.contains(cause), "{warnings:?}");
    }
}

#[test]
fn templates_of_the_callers_own_are_stretched_over_their_bays() {
    let template = |name| json!({ "name": name, "size": [2, 5, 0.4], "anchor": [1, 0, 0] });
    let houses = [house(0.0, 0.0, 8.0, 9.0, 0.0), house(17.0, 0.0, 8.0, 9.0, 0.0)];
    let gap = &row(&json!({ "houses": houses, "templates": [template("a"), template("b")] })).gaps[0];
    assert!(gap.front.len() == 5 && gap.front.iter().all(|piece| piece.template.len() == 1 && piece.scale == 0.9));
    // This mesh has its origin at its left end, as seen from outside.
    let origin = |piece: &WallPiece| Point::new(piece.matrix[12], -piece.matrix[14]);
    assert!(gap.front.iter().all(|piece| origin(piece).distance(piece.a) < 1e-9));
    assert!(gap.rear.iter().all(|piece| origin(piece).distance(piece.b) < 1e-9));
    assert!((gap.front[0].matrix[5] * 5.0 - gap.eave_height).abs() < 1e-9);
}

#[test]
fn mistakes_name_their_field() {
    let square = [[0, 0], [8, 0], [8, 8], [0, 8]];
    let wall = |name, width| json!({ "name": name, "size": [width, 3, 1] });
    for (input, path) in [
        (json!({}), "houses"),
        (json!({ "houses": [], "street": square }), "houses"),
        (json!({ "houses": [{ "corners": square[..3] }] }), "houses[0].corners"),
        (json!({ "houses": [{ "corners": [square[0], square[3], square[2], square[1]] }] }), "houses[0].corners"),
        (json!({ "houses": [{ "corners": square, "eaveHeight": 8, "ridgeHeight": 7 }] }), "houses[0].ridgeHeight"),
        (json!({ "houses": [{ "corners": square }, house(9e6, 0.0, 8.0, 8.0, 0.0)] }), "houses"),
        (json!({ "street": [[3, 3], [3, 3]] }), "street"),
        (json!({ "plot": square[..2] }), "plot"),
        (json!({ "street": square, "templates": [wall("a", 2), wall("b", 3)] }), "templates"),
        (json!({ "street": square, "catalogue": [wall("a", 2), wall("a", 3)] }), "catalogue[1].name"),
        (json!({ "street": square, "catalogue": [wall("a", 0)] }), "catalogue[0].size[0]"),
    ] {
        assert_eq!(try_row(&input).unwrap_err().path, path, "{input}");
    }
}
