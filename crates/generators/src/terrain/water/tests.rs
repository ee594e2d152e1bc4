use serde_json::{Value, json};

use super::*;
use crate::{
    geometry::{Segment, direction, lines::Lines},
    random::{Key, Random},
    terrain::{Ground, Landform, graded_beside},
};

const KINDS: [&str; 5] = ["river", "coast", "estuary", "lake", "island"];

fn terrain(value: Value) -> Terrain {
    serde_json::from_value(value).unwrap()
}

fn land(value: Value) -> Landform {
    Landform::read(&terrain(value)).unwrap()
}

fn somewhere(random: &mut Random, reach: f64) -> Point {
    Point::new(random.between(-reach, reach), random.between(-reach, reach))
}

/// Hills with generated water, a winding brook and a canal.
fn watered(seed: u64) -> Terrain {
    let mut random = Key(seed).stream();
    let turn = direction(random.between(0.0, 360.0));
    let brook: Vec<Point> =
        (-3..=3).map(|it| turn.rotate(Point::new(f64::from(it) * 90.0, random.between(20.0, 80.0)))).collect();
    let canal = [(); 2].map(|()| somewhere(&mut random, 200.0));
    terrain(json!({
        "relief": { "seed": seed, "height": random.between(0.0, 80.0) },
        "setting": { "kind": KINDS[seed as usize % KINDS.len()], "seed": seed, "radius": 150 },
        "waters": [
            { "path": brook, "width": [3, 16], "interpolation": "spline" },
            { "path": canal, "width": 9, "canal": true },
        ],
    }))
}

#[test]
fn no_river_climbs_and_all_water_lies_over_its_bed() {
    for seed in 0..15 {
        let land = Landform::read(&watered(seed)).unwrap();
        for body in land.waters().bodies() {
            assert!(body.course().windows(2).all(|pair| pair[1].level <= pair[0].level), "seed {seed}");
        }
        let mut random = Key(seed).with("points").stream();
        let shores =
            (0..1500).map(|_| somewhere(&mut random, 300.0)).filter_map(|at| Some((at, land.waters().shore_at(at)?)));
        let wet: Vec<_> = shores.filter(|(_, shore)| shore.distance < -1.5).collect();
        assert!(wet.len() > 10, "seed {seed}");
        assert!(wet.iter().all(|(at, shore)| land.bed(*at) < shore.level), "seed {seed}");
    }
}

#[test]
fn the_bank_of_a_lone_water_lies_above_it() {
    for (seed, kind) in (0..10).zip(KINDS.into_iter().filter(|kind| *kind != "estuary").cycle()) {
        let land =
            land(json!({ "relief": { "seed": seed }, "setting": { "kind": kind, "seed": seed, "radius": 150 } }));
        let corners = land.waters().within((Point::splat(-400.0), Point::splat(400.0)));
        for edge in corners.iter().flat_map(Polygon::edges).filter(|edge| edge.middle().abs().max_element() < 390.0) {
            let at = edge.middle() - edge.inward() * 1.5;
            let shore = land.waters().shore_at(at).unwrap();
            assert!((shore.distance - 1.5).abs() < 0.5, "seed {seed}: the outline is {} m off", shore.distance);
            assert!(land.height(at) > shore.level, "seed {seed}");
        }
    }
}

#[test]
fn a_crop_has_the_same_land_and_the_same_bed() {
    for seed in 0..10 {
        let street = [[-120.0, -20.0], [130.0, 10.0]].map(Point::from);
        let whole = Ground::of(Some(&watered(seed)), |land| vec![graded_beside(&street, 0.0, 6.0, land)]).unwrap();
        let mut random = Key(seed).with("box").stream();
        let middle = somewhere(&mut random, 80.0);
        let part = Ground::of(whole.cropped((middle - 40.0, middle + 40.0)).as_ref(), |_| Vec::new()).unwrap();
        for at in (0..300).map(|_| middle + somewhere(&mut random, 40.0)) {
            assert!((whole.height(at) - part.height(at)).abs() < 1e-3, "seed {seed}");
            assert!((whole.solid_height(at) - part.solid_height(at)).abs() < 1e-3, "seed {seed}");
        }
    }
}

#[test]
fn a_river_meets_the_sea_and_another_river_at_their_levels() {
    let sea = json!({ "outline": [[400, -900], [1500, -900], [1500, 900], [400, 900]] });
    let river = json!({ "path": [[-600, 0], [500, 0]], "width": 30 });
    let tributary = json!({ "path": [[-200, 400], [-100, 0]], "width": 10 });
    let grid = json!({ "origin": [-600, 0], "cell": [1000, 500], "columns": 2, "heights": [20, 3, 40, 23] });
    let land = land(json!({ "grid": grid, "waters": [tributary, river, sea] }));
    let [sea, river, tributary] = land.waters().bodies() else { panic!("there are three") };
    let mouth = |body: &Body| body.course()[body.course().len() - 1];
    assert_eq!((sea.level, mouth(river).level), (1.0, 1.0));
    assert!((mouth(tributary).level - river.shore_at(mouth(tributary).at).unwrap().level).abs() < 0.1);
    assert!(river.course()[0].level > 10.0 && land.waters().warnings.is_empty());
}

#[test]
fn lines_find_what_a_search_of_them_all_does() {
    let mut random = Key(1).stream();
    for count in [1, 3, 4, 5, 37] {
        let points: Vec<Point> = (0..=count).map(|_| somewhere(&mut random, 100.0)).collect();
        let segments: Vec<Segment> = crate::geometry::ring::edges(&points).collect();
        let lines = Lines::new(segments.clone());
        for at in (0..100).map(|_| somewhere(&mut random, 130.0)) {
            let least = segments.iter().map(|line| line.distance(at)).fold(f64::INFINITY, f64::min);
            let found = lines.nearest(at, 30.0).map(|index| segments[index].distance(at));
            assert!(found.map_or(least > 30.0, |found| (found - least).abs() < 1e-9));
            assert_eq!(lines.enclose(at), crate::geometry::ring::contains(&points, at));
        }
    }
}
