use serde_json::{Value, json};

use super::{packing::unpack, *};
use crate::{
    geometry::{Frame, Point, Polygon, Segment, direction, ring},
    random::{Key, Random},
};

fn terrain(value: Value) -> Terrain {
    serde_json::from_value(value).unwrap()
}

fn land(value: Value) -> Landform {
    Landform::read(&terrain(value)).unwrap()
}

fn somewhere(random: &mut Random, reach: f64) -> Point {
    Point::new(random.between(-reach, reach), random.between(-reach, reach))
}

/// Hills, a rough grid and every brush, with a street round the middle.
fn rugged(seed: u64) -> Ground {
    let mut random = Key(seed).stream();
    let heights: Vec<f64> = (0..21 * 21).map(|_| random.between(-3.0, 3.0)).collect();
    let mark = |brush| {
        let path = [(); 3].map(|()| somewhere(&mut random, 80.0).to_array());
        json!({ "brush": brush, "path": path, "radius": random.between(8.0, 40.0) })
    };
    let marks = ["raise", "smooth", "lower", "flatten", "smooth"].map(mark);
    let grid = json!({ "origin": [-100, -100], "cell": 10, "columns": 21, "heights": heights });
    let given = terrain(json!({ "relief": { "seed": seed, "size": 300 }, "grid": grid, "marks": marks }));
    let line = [[-60.0, -50.0], [70.0, -40.0], [50.0, 60.0]].map(Point::from);
    Ground::of(Some(&given), |land| vec![graded_beside(&line, 0.0, 6.0, land)]).unwrap()
}

#[test]
fn relief_spans_most_of_its_height_and_never_leaves_it() {
    for seed in 0..8 {
        let land = land(json!({ "relief": { "seed": seed, "height": 80, "size": 400 } }));
        let mut random = Key(seed).stream();
        let heights: Vec<f64> = (0..2000).map(|_| land.height(somewhere(&mut random, 2000.0))).collect();
        assert!(heights.iter().all(|height| (0.0..=80.0).contains(height)));
        assert!(heights.iter().any(|&height| height < 8.0) && heights.iter().any(|&height| height > 72.0));
    }
}

#[test]
fn a_grid_is_bilinear_and_its_edge_carries_on() {
    let land = land(json!({ "grid": { "origin": [10, 20], "cell": [10, 5], "columns": 2, "heights": [0, 4, 8, 20] } }));
    let heights = [[10.0, 20.0], [15.0, 22.5], [-900.0, 25.0], [900.0, 900.0]].map(|at| land.height(at.into()));
    assert_eq!(heights, [0.0, 8.0, 8.0, 20.0]);
}

#[test]
fn packing_keeps_every_centimetre() {
    let mut random = Key(1).stream();
    for columns in [1, 2, 37] {
        let steps: Vec<i32> = (0..columns * 11).map(|_| random.between(-2e6, 2e6) as i32).collect();
        let text = pack(steps.iter().map(|&step| f64::from(step) / 100.0), columns);
        assert_eq!(unpack(&text, columns).unwrap(), steps);
        assert!(unpack(&text[..text.len() / 2], columns).is_err());
    }
}

#[test]
fn each_brush_does_its_work_within_its_radius_alone() {
    let spike = json!({ "origin": [-2, -2], "cell": 2, "columns": 3, "heights": [1, 1, 1, 1, 9, 1, 1, 1, 1] });
    let after = |mark: Value| {
        let land = land(json!({ "grid": spike, "marks": [mark] }));
        assert_eq!(land.height(Point::new(0.0, 20.1)), 1.0);
        land.height(Point::ZERO)
    };
    let mark = |brush, height| json!({ "brush": brush, "path": [[-5, 0], [5, 0]], "radius": 20, "height": height });
    assert_eq!([mark("raise", 3), mark("lower", 3), mark("flatten", 3)].map(after), [12.0, 6.0, 3.0]);
    assert!(after(mark("smooth", 0)) < 6.0);
}

#[test]
fn a_street_keeps_its_gradient_and_leaves_gentle_land_alone() {
    let line: Vec<Point> = (0..40).map(|step| Point::X * 10.0 * f64::from(step)).collect();
    let mut network = Network::default();
    network.add_line(&line, |_| true, 0.1, false);
    let cliff: Vec<f64> = line.iter().map(|at| if at.x < 200.0 { 0.0 } else { 8.0 }).collect();
    let heights = network.grade(&cliff);
    assert!(heights.windows(2).all(|pair| (pair[1] - pair[0]).abs() <= 1.0 + 1e-9));
    assert_eq!((heights[5], heights[35]), (0.0, 8.0));
}

#[test]
fn a_street_along_a_hillside_is_level_across() {
    let slope = terrain(json!({ "grid": { "origin": [0, -100], "cell": 200, "columns": 1, "heights": [0, 60] } }));
    let line = [Point::new(-80.0, 3.0), Point::new(80.0, 3.0)];
    let ground = Ground::of(Some(&slope), |land| vec![graded_beside(&line, 0.0, 6.0, land)]).unwrap();
    let [low, high] = ground.lifts_along(Segment::new(Point::new(7.0, -3.0), Point::new(7.0, 3.0)));
    assert!(high - low < 0.01, "{low} to {high}");
    assert_eq!(ground.height(Point::new(0.0, 40.0)), 42.0);
}

#[test]
fn draped_facets_cover_a_shape_once_and_lie_on_the_ground() {
    for seed in 0..30 {
        let (ground, mut random) = (rugged(seed), Key(seed).with("shape").stream());
        let corner = |step: u32| direction(f64::from(step) * 30.0) * random.between(6.0, 30.0);
        let hole = [[-2.0, -2.0], [-2.0, 2.0], [2.0, 0.0]].map(Point::from).to_vec();
        let shape = Polygon { outer: (0..12).map(corner).collect(), holes: vec![hole] };
        let frame = Frame { origin: somewhere(&mut random, 50.0), x_axis: direction(random.between(0.0, 360.0)) };
        let mut area = 0.0;
        ground.drape(&shape, frame, &mut |facet| {
            area += ring::signed_area(&facet.iter().map(|corner| corner.at.truncate()).collect::<Vec<_>>());
            let middle = facet.iter().map(|corner| corner.at).sum::<glam::DVec3>() / facet.len() as f64;
            assert!((ground.height(frame.to_world(middle.truncate())) - middle.z).abs() < 1e-3, "seed {seed}");
        });
        assert!((area - shape.area()).abs() < 1e-3, "seed {seed}");
    }
}

#[test]
fn a_cropped_terrain_has_the_same_ground() {
    for seed in 0..30 {
        let (whole, mut random) = (rugged(seed), Key(seed).with("crop").stream());
        let middle = somewhere(&mut random, 90.0);
        let part = Ground::of(whole.cropped((middle - 15.0, middle + 15.0)).as_ref(), |_| Vec::new()).unwrap();
        for at in (0..40).map(|_| middle + somewhere(&mut random, 15.0)) {
            assert_eq!(part.height(at), whole.height(at), "seed {seed}");
        }
    }
}
