//! What holds for every town, on crooked boundaries and given streets.

use frontage::{
    geometry::{Point, Polygon, Segment, boolean, direction},
    plan::plan_building,
    random::Key,
    town::{Town, strip},
};
use serde_json::{Value, json};

use crate::{buildings, footprint, is_connected, shape, town};

fn random_town(seed: u64) -> Value {
    let mut random = Key(seed).with("town").stream();
    let (radius, corners) = (random.between(110.0, 260.0), 4 + random.below(9));
    let pattern = ["organic", "grid", "radial"][seed as usize % 3];
    let mut input = json!({ "seed": seed, "pattern": pattern, "wall": random.chance(0.35) });
    if random.chance(0.7) {
        let corner = |i: usize| {
            direction((i as f64 + random.unit() * 0.6) * 360.0 / corners as f64) * radius * random.between(0.55, 1.2)
        };
        input["boundary"] = json!((0..corners).map(corner).collect::<Vec<_>>());
    } else {
        input["radius"] = json!(radius);
    }
    if random.chance(0.4) {
        let road = |_| {
            let (way, aside) = (direction(random.between(0.0, 360.0)), random.between(-25.0, 25.0));
            let point = |along: f64| way * along * radius + way.perp() * (aside + random.between(-12.0, 12.0));
            json!({ "path": ([-0.9, -0.3, 0.1, 0.5].map(point)) })
        };
        input["streets"] = (0..2).map(road).collect();
    }
    input
}

/// The same places, with closes and crescents.
fn random_suburb(seed: u64) -> Value {
    let mut input = random_town(seed);
    input["pattern"] = json!("suburban");
    input
}

fn carriageways(town: &Town) -> Vec<Polygon> {
    // Less a hair, for rounding.
    town.streets
        .iter()
        .flat_map(|street| street.segments().map(|line| strip(line, street.width / 2.0 - 0.05)))
        .collect()
}

fn area(polygons: &[Polygon]) -> f64 {
    polygons.iter().map(Polygon::area).sum()
}

#[test]
fn streets_are_connected_and_blocks_lie_between_them() {
    for input in (0..90).map(random_town).chain((300..340).map(random_suburb)) {
        let town = town(&input);
        assert!(is_connected(&town), "{input}");
        let blocks: Vec<Polygon> = town.blocks.iter().map(|block| shape(&block.outline)).collect();
        let public = [carriageways(&town), town.squares.iter().map(|square| square.shape()).collect()].concat();
        assert!(area(&blocks) > 0.12 * Polygon::from(town.boundary.clone()).area(), "mostly empty: {input}");
        assert!(area(&blocks) - area(&boolean::union(&blocks)) < 1.0, "blocks overlap: {input}");
        assert!(area(&boolean::intersection(&blocks, &public)) < 1.0, "blocks on a street: {input}");
        assert!(area(&boolean::difference(&blocks, [&town.boundary.clone().into()])) < 1.0, "blocks outside: {input}");
    }
}

#[test]
fn no_building_stands_on_a_street_or_the_wall() {
    for input in (100..115).map(random_town).chain((400..405).map(random_suburb)) {
        let town = town(&input);
        let footprints: Vec<Polygon> = buildings(&town.blocks).iter().map(footprint).collect();
        let wall =
            town.wall.iter().flat_map(|wall| frontage::geometry::ring::edges(&wall.path).map(|edge| strip(edge, 4.0)));
        let kept_clear: Vec<Polygon> = carriageways(&town).into_iter().chain(wall).collect();
        assert!(footprints.len() > 15, "{input}");
        assert!(area(&boolean::intersection(&footprints, &kept_clear)) < 0.1, "{input}");
    }
}

#[test]
fn every_front_door_is_reached_from_a_street() {
    for input in (200..204).map(random_town) {
        let town = town(&input);
        let buildings = buildings(&town.blocks);
        let footprints: Vec<Polygon> = buildings.iter().map(footprint).collect();
        let public = [carriageways(&town), town.squares.iter().map(|square| square.shape()).collect()].concat();
        for (own, building) in buildings.iter().enumerate() {
            let plan = plan_building(building).unwrap();
            let doors: Vec<_> = plan.floors[0].doors.iter().filter(|door| door.main).collect();
            assert!(!doors.is_empty());
            for door in doors {
                let at = door.polygon.iter().sum::<Point>() / door.polygon.len() as f64;
                let is_clear = |way: Segment| {
                    let crosses = |other: &Polygon| other.edges().any(|edge| edge.crossing(way).is_some());
                    way.length() < 22.0 && footprints.iter().enumerate().all(|(i, other)| i == own || !crosses(other))
                };
                let mut ways = public.iter().flat_map(Polygon::edges).map(|kerb| Segment::new(at, kerb.nearest(at)));
                assert!(ways.any(is_clear), "the door at {at} in {input}");
            }
        }
    }
}

#[test]
fn moving_a_town_moves_its_blocks_and_changes_nothing_else() {
    let far = Point::new(652_000.0, 6_861_000.0);
    let [here, there] = [Point::ZERO, far].map(|center| town(&json!({ "seed": 5, "radius": 160, "center": center })));
    assert_eq!(here.blocks.len(), there.blocks.len());
    for (near, moved) in here.blocks.iter().zip(&there.blocks) {
        assert_eq!((&near.id, &near.seed), (&moved.id, &moved.seed));
        assert!(near.outline.iter().zip(&moved.outline).all(|(a, b)| (a.0 + far).distance(b.0) < 0.001));
    }
}
