//! How little changes on a building when its rooms are planned, and what fixed parts make of its openings.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{
    block::{BlockInput, generate_block},
    geometry::{Point, ring},
    options::Options,
    plan::{
        BuildingInput, BuildingPlan, Planning, Quad, WindowKind, kinds, plan_as_far_as, plan_building,
        roofing::roof_shell,
        shell::{Shell, plan_shell},
    },
};

/// The level of something that is seen from outside, the middle of its front, and its width, foot and top.
type Seen = (i32, Point, [f64; 3]);

fn seen(plan: &BuildingPlan) -> BTreeMap<&'static str, Vec<Seen>> {
    let mut all: BTreeMap<_, Vec<Seen>> = BTreeMap::new();
    let mut add = |sort, level, polygon: &Quad, foot, top| {
        let front = ring::edge(polygon, 0);
        all.entry(sort).or_default().push((level, front.middle(), [front.length(), foot, top]));
    };
    for level in plan.levels() {
        for window in level.floor.windows.iter().chain(level.floor.voids.iter().flat_map(|void| &void.windows)) {
            let sort = if window.kind == WindowKind::Dormer { "dormers" } else { "windows" };
            add(sort, level.number, &window.polygon, window.sill, window.sill + window.height);
        }
    }
    plan.floors[0].doors.iter().filter(|it| it.main).for_each(|it| add("main doors", 0, &it.polygon, 0.0, it.height));
    plan.chimneys.iter().for_each(|chimney| add("chimneys", 0, &chimney.polygon, 0.0, chimney.top));
    all
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// How many the exterior has, and how many of those the facades have within 5 cm and within 30 cm.
    near: usize,
    within: [usize; 2],
    /// How many the facades have, and how many of those have none within 60 cm on the exterior.
    far: usize,
    vanished: usize,
}

impl Tally {
    fn add(&mut self, near: &[Seen], far: &[Seen]) {
        let gap = |a: &Seen, b: &Seen| (0..3).map(|at| (a.2[at] - b.2[at]).abs()).fold(a.1.distance(b.1), f64::max);
        for (count, most) in self.within.iter_mut().zip([0.05, 0.3]) {
            *count += near.iter().filter(|a| far.iter().any(|b| a.0 == b.0 && gap(a, b) <= most)).count();
        }
        self.vanished += far.iter().filter(|a| !near.iter().any(|b| a.0 == b.0 && a.1.distance(b.1) < 0.6)).count();
        (self.near, self.far) = (self.near + near.len(), self.far + far.len());
    }

    /// The shares within 5 cm, within 30 cm, and that vanish.
    fn shares(self) -> [f64; 3] {
        [(self.within[0], self.near), (self.within[1], self.near), (self.vanished, self.far)]
            .map(|(part, all)| part as f64 / all as f64)
    }
}

/// From afar and from near.
fn both(input: &BuildingInput) -> (Shell, [BuildingPlan; 2]) {
    let shell = plan_shell(input).unwrap();
    let roofing = roof_shell(&shell);
    let plans = [Planning::Openings, Planning::Rooms].map(|it| plan_as_far_as(&shell, &roofing, it, &mut Vec::new()));
    (shell, plans.map(|plan| plan.unwrap_or_else(|| panic!("no plan for {}", input.to_json()))))
}

fn agreement(inputs: impl IntoIterator<Item = BuildingInput>) -> BTreeMap<&'static str, Tally> {
    let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
    for input in inputs {
        let [far, near] = both(&input).1.each_ref().map(seen);
        for sort in ["windows", "dormers", "main doors", "chimneys"] {
            let [near, far] = [&near, &far].map(|all| all.get(sort).map_or(&[][..], Vec::as_slice));
            tallies.entry(sort).or_default().add(near, far);
        }
    }
    tallies
}

fn building(input: Value) -> BuildingInput {
    BuildingInput::read(input).unwrap()
}

fn on_lots(outline: &Value, seed: usize) -> Vec<BuildingInput> {
    let block = generate_block(&BlockInput::read(json!({ "outline": outline, "seed": seed })).unwrap());
    block.into_iter().flat_map(|block| block.lots).filter_map(|lot| lot.building).collect()
}

fn standing_free(seeds: u32) -> impl Iterator<Item = BuildingInput> {
    kinds::table()
        .keys()
        .flat_map(move |kind| (0..seeds).map(move |seed| building(json!({ "kind": kind, "seed": seed }))))
}

fn assert_agree(tallies: &BTreeMap<&str, Tally>, least: [(&str, f64); 4]) {
    for (sort, least) in least {
        let [exact, _, vanished] = tallies[sort].shares();
        assert!(exact >= least && vanished <= 1.0 - least, "{sort}: {:?}", tallies[sort]);
    }
}

#[test]
fn the_houses_of_a_block_look_the_same_without_their_rooms() {
    let outline = json!([[0, 0], [74, 5], [80, 52], [31, 61], [-6, 44]]);
    let tallies = agreement((0..4).flat_map(|seed| on_lots(&outline, seed)));
    assert_agree(&tallies, [("windows", 0.88), ("dormers", 0.85), ("main doors", 0.85), ("chimneys", 0.95)]);
}

#[test]
fn every_kind_looks_the_same_without_its_rooms() {
    let tallies = agreement(standing_free(5));
    assert_agree(&tallies, [("windows", 0.85), ("dormers", 0.85), ("main doors", 0.85), ("chimneys", 0.95)]);
}

#[test]
fn masses_that_stand_on_one_another_look_the_same_without_their_rooms() {
    let ways = [
        ("podium", json!(1)),
        ("setBack", json!(2.5)),
        ("arcade", json!(3)),
        ("passage", json!(3)),
        ("open", json!(true)),
    ];
    for (option, value) in ways {
        let footprint = json!([[0, 0], [20, 0], [20, 14], [0, 14]]);
        let input = |seed| {
            building(json!({ "kind": "inn", "seed": seed, "storeys": 3, "footprint": footprint, option: value }))
        };
        let tallies = agreement((0..3).map(input));
        let [exact, _, vanished] = tallies["windows"].shares();
        assert!(exact > 0.85 && vanished < 0.1 && tallies["main doors"].within[0] > 0, "{option}: {tallies:?}");
    }
}

#[test]
fn facades_plan_no_room_and_a_stored_layout_gives_its_own() {
    for seed in 0..6 {
        let input = building(json!({ "kind": "townhouse", "seed": seed }));
        let (_, [far, near]) = both(&input);
        assert!(
            far.attempts == 0
                && far.floors[1..].iter().all(|floor| floor.rooms.is_empty() && !floor.windows.is_empty())
        );
        let (_, [stored, _]) = both(&building(json!({ "kind": "townhouse", "seed": seed, "layout": near.layout })));
        assert_eq!(seen(&stored), seen(&near), "seed {seed}");
    }
}

#[test]
fn the_tower_that_leads_to_a_roof_walk_has_its_slits() {
    let walk = plan_building(&building(json!({ "kind": "keep", "attic": true }))).unwrap().attic.unwrap();
    assert!(!walk.windows.is_empty() && walk.windows.iter().all(|window| window.kind == WindowKind::ArrowSlit));
}

const WINDOW: [f64; 2] = [1.237, 1.5];
const LEAF: [f64; 2] = [0.96, 2.2];

/// With fixed windows in panels 1.8 m wide and fixed doors, and perhaps wall panels.
fn with_parts(kind: &str, seed: u32, bay: Option<f64>, clearance: f64) -> BuildingInput {
    let parts = json!({
        "ownWindow": { "size": [1.8, 2.4, 0.2], "opening": WINDOW, "sill": 0.7 },
        "ownDoor": { "size": [LEAF[0], LEAF[1], 0.1] },
        "ownPanel": { "size": [bay.unwrap_or(1.0), 2.9, 0.1] },
    });
    let mut rules =
        vec![json!({ "slot": "window", "use": ["ownWindow"] }), json!({ "slot": "door", "use": ["ownDoor"] })];
    rules.extend(bay.map(|_| json!({ "slot": "wall", "use": ["ownPanel"] })));
    let (kind, style) = (json!({ "extends": kind, "bayChance": 0, "towerChance": 0 }), json!({ "rules": rules }));
    building(
        json!({ "kind": kind, "seed": seed, "style": style, "clearance": clearance, "library": { "parts": parts } }),
    )
}

fn houses() -> impl Iterator<Item = (&'static str, u32)> {
    ["townhouse", "shop", "tenement", "inn", "cottage"]
        .into_iter()
        .flat_map(|kind| (0..3).map(move |seed| (kind, seed)))
}

#[test]
fn openings_have_exactly_the_size_of_their_fixed_parts() {
    for ((kind, seed), bay) in houses().zip([None, Some(2.5)].into_iter().cycle()) {
        let input = with_parts(kind, seed, bay, 0.6);
        for plan in both(&input).1 {
            let windows: Vec<_> = plan.floors.iter().flat_map(|floor| &floor.windows).collect();
            assert!(windows.len() > 3, "{kind} {seed}");
            for window in windows {
                let size = [ring::edge(&window.polygon, 0).length(), window.height];
                assert!(
                    Point::from(size).abs_diff_eq(WINDOW.into(), 1e-6) && window.sill == 0.7,
                    "{kind} {seed} {window:?}"
                );
            }
            for door in plan.floors[0].doors.iter().filter(|it| it.from.is_none() && it.kind == Default::default()) {
                let size = Point::new(ring::edge(&door.polygon, 0).length(), door.height);
                assert!(size.abs_diff_eq(LEAF.into(), 1e-6), "{kind} {seed} {door:?}");
            }
            // No two panels overlap.
            for floor in &plan.floors {
                let fronts: Vec<_> = floor.windows.iter().map(|window| ring::edge(&window.polygon, 0)).collect();
                for (index, a) in fronts.iter().enumerate() {
                    let mut in_line = fronts[..index].iter().filter(|b| a.direction().dot(b.direction()) > 0.999);
                    assert!(in_line.all(|b| a.middle().distance(b.middle()) > 1.78), "{kind} {seed}");
                }
            }
        }
        let plan = plan_building(&input).unwrap();
        let again = plan_building(&BuildingInput { layout: Some(plan.layout.clone().into()), ..input }).unwrap();
        assert_eq!(again.floors, plan.floors, "{kind} {seed}");
    }
}

#[test]
fn a_fixed_door_gives_way_to_the_clearance() {
    let plan = plan_building(&with_parts("inn", 1, None, 1.0)).unwrap();
    assert!(plan.floors[0].doors.iter().all(|door| ring::edge(&door.polygon, 0).length() > 1.19));
}

#[test]
fn doors_and_windows_stand_in_the_middles_of_bays() {
    let mut counts = [[0; 2]; 2];
    for ((kind, seed), bay) in houses().zip([2.0, 2.5, 3.0, 1.0].into_iter().cycle()) {
        let (shell, plans) = both(&with_parts(kind, seed, Some(bay), 0.6));
        for (plan, [in_bay, all]) in plans.iter().zip(&mut counts) {
            for floor in &plan.floors {
                let doors = floor.doors.iter().filter(|door| door.from.is_none()).map(|door| &door.polygon);
                for polygon in doors.chain(floor.windows.iter().map(|window| &window.polygon)) {
                    let middle = ring::edge(polygon, 0).middle();
                    let mut walls = shell.masses.iter().flat_map(|mass| mass.outline.edges());
                    let wall = walls.find(|wall| wall.distance(middle) < 0.01).unwrap();
                    let bays = (wall.a.distance(middle) - (wall.length() + 0.001) % bay / 2.0) / bay;
                    *in_bay += usize::from((bays.fract() - 0.5).abs() < 0.005);
                    *all += 1;
                }
            }
        }
    }
    // A room that must have a window gets one even where it has no whole bay.
    assert!(counts[0][0] * 100 >= counts[0][1] * 99 && counts[1][0] * 100 >= counts[1][1] * 96, "{counts:?}");
}

/// `BLOCKS=folder/blocks.json cargo test -p frontage-generators agreement_on -- --ignored --nocapture`
#[test]
#[ignore = "prints the figures of docs/buildings.md"]
fn agreement_on_real_blocks() {
    let data: Value = serde_json::from_slice(&std::fs::read(std::env::var("BLOCKS").unwrap()).unwrap()).unwrap();
    let step = std::env::var("EVERY").map_or(10, |step| step.parse().unwrap());
    let blocks = data["blocks"].as_array().unwrap().iter().enumerate().step_by(step);
    let lots: Vec<_> = blocks.flat_map(|(seed, block)| on_lots(&block["outline"], seed).into_iter().take(30)).collect();
    for (name, inputs) in [("On lots", lots), ("Standing free", standing_free(10).collect())] {
        println!("{name}, {} buildings: within 5 cm, within 30 cm, vanished", inputs.len());
        for (sort, tally) in agreement(inputs) {
            println!("  {} {sort}: {:.1?}", tally.near, tally.shares().map(|share| 100.0 * share));
        }
    }
}
