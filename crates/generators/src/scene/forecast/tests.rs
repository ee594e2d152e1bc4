//! A forecast must never pass what is drawn, and should come near it where a scene can be vast.

use serde_json::{Value, json};

use crate::{
    document::{Document, Input},
    geometry::{Point, direction},
    options::Options,
    plan::Detail,
    random::Key,
    scene::{SceneLimits, batcher::Batcher, places},
    world::{Allowance, World},
};

/// The forecast of the first entry, over the bytes that it takes.
fn share_foreseen(document: Value, detail: Detail) -> f64 {
    let document = Document::read(document).unwrap();
    let expanded = document.expanded().unwrap();
    let world = World::resolve(&expanded, expanded.entries(), |_, _| Ok(())).unwrap();
    let first = &world.places[0];
    let mut batcher = Batcher::default();
    places::draw(first, detail.into(), &mut batcher, &mut Vec::new()).unwrap();
    let mut limits = SceneLimits::new(Allowance::SCENE, detail.into(), &document, None).unwrap();
    limits.least_bytes(&first.entry, &first.layout) / batcher.bytes.max(1) as f64
}

#[test]
fn no_sidewalk_takes_less_than_its_forecast() {
    let mut foreseen = 0;
    for case in 0..150 {
        let mut random = Key(case).stream();
        let sharpest = [2.0, 15.0, 60.0, 179.0][random.below(4)];
        let (mut at, mut heading) = (Point::ZERO, 0.0_f64);
        let step = |_| {
            heading += random.between(-sharpest, sharpest);
            at += direction(heading) * random.between(20.0, 200.0);
            [at.x, at.y]
        };
        let path: Vec<[f64; 2]> = (0..6).map(step).collect();
        let [width, length] = [(); 2].map(|()| [0.3, 1.0, 2.5, 7.0, 20.0][random.below(5)]);
        let side = ["center", "left", "right"][random.below(3)];
        let kerb = ["both", "left", "none"][random.below(3)];
        let interpolation = ["linear", "spline"][random.below(2)];
        let (most, wedge) = ([300, 100_000][random.below(2)], [0, 1, 20][random.below(3)]);
        let sidewalk = json!({
            "path": path, "width": width, "pieceLength": length, "side": side, "kerb": kerb, "maxPieces": most,
            "interpolation": interpolation, "closed": random.chance(0.2), "minWedgeAngle": wedge,
        });
        let share = share_foreseen(json!({ "sidewalks": [sidewalk] }), Detail::Exterior);
        assert!(share <= 1.0, "{share} of {sidewalk}");
        foreseen += usize::from(share > 0.6);
    }
    assert!(foreseen > 30, "{foreseen}");
}

#[test]
fn what_can_be_vast_is_foreseen_closely_and_from_below() {
    let lane = json!([{ "path": [[0, 0], [30, 0]] }]);
    let ring = json!({ "center": [0, 0], "radius": 20 });
    let ladder = json!({ "kind": "ladder", "from": [0, 0, 0], "to": [0, 1, 40] });
    let street = json!([[0, 0], [9000, 0]]);
    let cases = [
        (json!({ "brickWalls": [{ "circle": ring, "height": 60, "brickSize": [5, 5, 1] }] }), Detail::Bricks),
        (json!({ "brickWalls": [{ "path": [[0, 0], [50, 0], [50, 9]], "height": 9, "bake": true }] }), Detail::Bricks),
        (json!({ "buildings": [{ "scaffold": { "added": vec![ladder; 2000] } }] }), Detail::Bricks),
        (json!({ "sidewalks": [{ "path": street, "maxPieces": 5000 }] }), Detail::Exterior),
        (json!({ "rows": [{ "street": street, "spacing": 150, "widestGap": 200 }] }), Detail::Massing),
        (json!({ "towns": [{ "radius": 1500, "streets": lane, "countryside": true }] }), Detail::Exterior),
        (json!({ "towns": [{ "radius": 1500, "streets": lane, "wall": true }] }), Detail::Exterior),
        (json!({ "towns": [{ "streets": [{ "path": street, "level": 1 }] }] }), Detail::Exterior),
    ];
    let shares = cases.map(|(document, detail)| share_foreseen(document, detail));
    assert!(shares.iter().all(|share| (0.5..=1.0).contains(share)), "{shares:.2?}");
}

#[test]
fn a_town_has_more_buildings_than_it_is_sure_of() {
    for pattern in ["organic", "grid", "radial"] {
        for (size, wall) in [([30, 30], false), ([30, 400], false), ([54, 84], true), ([400, 400], false)] {
            let town = json!({ "pattern": pattern, "radius": 300, "blockSize": size, "wall": wall });
            let document = Document::read(json!({ "towns": [town] })).unwrap();
            let lots = |input: Input| match input {
                Input::Block(block) => crate::block::generate_block(block).unwrap().lots,
                _ => Vec::new(),
            };
            let expanded = document.expanded().unwrap();
            let entries = expanded.selected(None).unwrap();
            let built = entries.iter().flat_map(|entry| lots(entry.input)).filter(|lot| lot.building.is_some()).count();
            assert!((1..built * 2 / 3).contains(&document.fewest_in_towns(None)), "{built} in {town}");
        }
    }
}
