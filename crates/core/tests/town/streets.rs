//! Given streets, and the three patterns.

use frontage::{
    ErrorCode,
    block::EdgeUse,
    geometry::{Point, direction},
    town::{StreetRank, Town},
};
use serde_json::{Value, json};

use crate::{inside, is_connected, shape, town, try_town};

fn given(streets: Value) -> Town {
    town(&json!({ "streets": streets, "squares": [] }))
}

fn crossing(level: i32) -> Town {
    given(json!([{ "path": [[-90, 0], [90, 0]] }, { "path": [[0, -90], [0, 90]], "level": level }]))
}

#[test]
fn streets_that_cross_on_one_level_share_a_point() {
    assert!(crossing(0).streets.iter().all(|street| street.path.contains(&Point::ZERO)));
}

#[test]
fn bridges_and_tunnels_make_no_junction() {
    for town in [crossing(1), crossing(-1)] {
        // A ramp's path gains points for its heights, which its course is without.
        let courses = town.streets.iter().map(|it| if it.course.is_empty() { &it.path } else { &it.course });
        assert_eq!(courses.map(Vec::len).max(), Some(2));
        assert_eq!(town.warnings[0].code, "streetsApart");
    }
    let is_built_over =
        |town: Town| town.blocks.iter().any(|block| shape(&block.outline).contains(Point::new(0.5, 15.0)));
    assert_eq!([crossing(1), crossing(-1)].map(is_built_over), [false, true]);
}

#[test]
fn a_near_miss_or_an_overshoot_is_snapped_and_a_dead_end_is_kept() {
    let ending = |north: f64| given(json!([{ "path": [[-90, 0], [90, 0]] }, { "path": [[10, 80], [10, north]] }]));
    for town in [ending(2.5), ending(-2.0)] {
        assert_eq!(town.streets[1].path, [Point::new(10.0, 80.0), Point::new(10.0, 0.0)]);
        assert!(is_connected(&town));
    }
    assert_eq!(ending(30.0).streets[1].path[1], Point::new(10.0, 30.0));
}

#[test]
fn a_block_is_the_land_between_streets_less_their_widths() {
    let town = given(json!([{ "path": [[0, 0], [80, 0], [80, 50], [0, 50], [0, 0]], "width": 10 }]));
    let block = town.blocks.iter().find(|block| shape(&block.outline).contains(Point::new(40.0, 25.0))).unwrap();
    assert_eq!((block.outline.len(), shape(&block.outline).area().round()), (4, 70.0 * 40.0));
    assert!(block.edges.is_empty());
    assert!(town.blocks.iter().any(|block| block.edges.contains(&EdgeUse::Closed)), "houses line the outside too");
}

#[test]
fn junctions_are_clean_at_any_angle() {
    for degrees in (10..180).step_by(17) {
        let way = direction(degrees.into()) * 150.0;
        let town = given(json!([{ "path": [[-150, 0], [150, 0]], "width": 9 }, { "path": [[0, 0], way], "width": 5 }]));
        for block in &town.blocks {
            let outline = shape(&block.outline);
            assert!(outline.edges().all(|edge| edge.length() > 0.2), "a notch at {degrees}°: {outline:?}");
            assert!(outline.depth(Point::ZERO) < -4.4, "{degrees}°");
        }
    }
}

#[test]
fn lanes_grow_from_given_roads() {
    let road = [Point::new(-200.0, -20.0), Point::new(0.0, 10.0), Point::new(200.0, -30.0)];
    let town =
        town(&json!({ "streets": [{ "path": road, "name": "High Street" }], "radius": 200, "pattern": "organic" }));
    let first = &town.streets[0];
    assert_eq!((first.rank, first.name.as_deref()), (StreetRank::Main, Some("High Street")));
    assert!(road.iter().all(|point| first.path.contains(point)) && first.path.len() > 6);
    assert!([StreetRank::Street, StreetRank::Lane].iter().all(|&rank| town.streets.iter().any(|it| it.rank == rank)));
}

#[test]
fn each_pattern_has_its_own_form() {
    // The share of the streets' length that runs along the axes, and the share that runs to or round the centre.
    let shares = |pattern: &str| {
        let town = town(&json!({ "seed": 3, "pattern": pattern }));
        let lines = || town.streets.iter().flat_map(|street| street.segments());
        let is_square = |way: Point, to: Point| (way.dot(to) * way.perp_dot(to)).abs() < 0.12;
        let share = |to: fn(Point) -> Point| {
            let square = lines().filter(|line| is_square(line.direction(), to(line.middle())));
            square.map(|line| line.length()).sum::<f64>() / lines().map(|line| line.length()).sum::<f64>()
        };
        [share(|_| Point::X) > 0.95, share(Point::normalize) > 0.95]
    };
    assert_eq!(["grid", "radial", "organic"].map(shares), [[true, false], [false, true], [false, false]]);
}

#[test]
fn a_street_at_the_edge_leaves_the_far_blocks_as_they_were() {
    let lines = (0..5).flat_map(|i| {
        [json!({ "path": [[0, 60 * i], [240, 60 * i]] }), json!({ "path": [[60 * i, 0], [60 * i, 240]] })]
    });
    let mut streets: Vec<Value> = lines.collect();
    let before = given(streets.clone().into());
    streets.push(json!({ "path": [[210, 60], [210, 120]] }));
    let after = given(streets.into());
    // The keep takes the best block, which may now be another, and its garrison follows it.
    let is_garrison = |town: &Town, id| town.districts.iter().any(|it| it.name == "garrison" && it.blocks.contains(id));
    let mut far: Vec<_> = before.blocks.iter().filter(|block| inside(block).x < 170.0).collect();
    far.retain(|block| [&before, &after].iter().all(|town| !is_garrison(town, block.id.as_ref().unwrap())));
    assert!(far.len() > 8 && far.iter().all(|block| after.blocks.contains(block)));
}

#[test]
fn faults_are_named_and_excess_is_refused() {
    let tangle: Vec<Value> = (0..900)
        .map(
            |i| json!({ "path": [direction(f64::from(i) * 0.2) * 40.0, direction(f64::from(i) * 0.2 + 170.0) * 40.0] }),
        )
        .collect();
    for (input, code, path) in [
        (json!({ "streets": [{ "path": [[0, 0], [0, 0]] }] }), ErrorCode::InvalidInput, "streets[0].path"),
        (json!({ "streets": [{ "path": [[4.35, 52.01], [4.36, 52.02]] }] }), ErrorCode::InvalidInput, "streets"),
        (json!({ "boundary": [[0, 0], [99, 99], [99, 0], [0, 99]] }), ErrorCode::InvalidInput, "boundary"),
        (json!({ "boundary": [[0, 0], [99, 0], [99, 99]], "center": [0, 90] }), ErrorCode::InvalidInput, "center"),
        (json!({ "zones": [{ "at": [0, 0], "district": "docks" }] }), ErrorCode::InvalidInput, "zones[0].district"),
        (
            json!({ "districts": { "poor": { "block": { "lotWidth": 1 } } } }),
            ErrorCode::InvalidInput,
            "districts.poor.block.lotWidth",
        ),
        (json!({ "radius": 40, "wall": true, "suburbs": 0.6 }), ErrorCode::DoesNotFit, "wall"),
        (json!({ "radius": 4000, "blockSize": 30 }), ErrorCode::TooLarge, "blockSize"),
        (json!({ "streets": tangle, "snapDistance": 0 }), ErrorCode::TooLarge, "streets"),
    ] {
        let error = try_town(&input).map(drop).unwrap_err();
        assert_eq!((error.code, &*error.path), (code, path));
    }
}
