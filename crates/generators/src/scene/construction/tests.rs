use serde_json::{Value, json};

use crate::{
    construction::Build,
    document::Document,
    options::Options,
    plan::{kinds, styles},
    scene::{Batch, Part, Scene, SceneOptions, build_scene},
};

fn rising(document: Value) -> Scene {
    let options = SceneOptions::read(json!({ "detail": "bricks" })).unwrap();
    build_scene(&Document::read(document).unwrap(), &options).unwrap()
}

fn named<'a>(scene: &'a Scene, name: &str) -> &'a Batch {
    scene.batches.iter().find(|batch| batch.name == name).unwrap_or_else(|| panic!("there is no {name}"))
}

/// The height and the build of each instance.
fn placed(batch: &Batch) -> impl Iterator<Item = (f32, Build)> + Clone {
    batch.matrices.iter().map(|matrix| matrix[13]).zip(batch.builds.iter().copied())
}

fn span(orders: impl Iterator<Item = f32>) -> (f32, f32) {
    orders.fold((f32::MAX, f32::MIN), |(first, last), order| (first.min(order), last.max(order)))
}

#[test]
fn every_kind_rises_from_bare_ground_in_a_builders_order() {
    for (seed, (kind, style)) in kinds::table().keys().zip(styles::table().keys().cycle()).enumerate() {
        let scene = rising(json!({ "buildings": [{ "kind": kind, "style": style, "seed": seed, "roof": "gable" }] }));
        for batch in scene.batches.iter().filter(|batch| scene.owners[batch.owners[0] as usize].part != Part::Ground) {
            let builds = [&batch.builds[..], &batch.vertex_builds].concat();
            assert!(
                !builds.is_empty() && builds.iter().all(|it| it.order > 0.0 && it.order <= 1.0),
                "{kind} {}",
                batch.name
            );
            // More progress hides nothing but the scaffolding.
            assert!(builds.iter().all(|it| (it.until == Build::NEVER) != (batch.name == "scaffold")), "{}", batch.name);
        }
        let orders = |name| span(named(&scene, name).builds.iter().map(|build| build.order));
        let ((first_brick, last_brick), (_, last_spar)) = (orders("brick"), orders("spar"));
        let parts = scene.batches.iter().flat_map(|batch| batch.owners.iter().zip(&batch.builds));
        let doors = parts.filter(|(owner, _)| scene.owners[**owner as usize].part == Part::Door);
        let (first_door, _) = span(doors.map(|(_, build)| build.order));
        assert!(orders("scaffold").0 < first_brick && last_brick < last_spar, "{kind}");
        assert!(last_spar < first_door && first_door < 1.0, "{kind}");
        assert!(named(&scene, "scaffold").builds.iter().all(|it| it.until > last_spar && it.until <= 1.0));
    }
}

#[test]
fn the_scaffolding_stays_ahead_of_the_masonry_and_comes_down_from_the_top() {
    let scene = rising(json!({ "buildings": [{ "kind": "tenement", "storeys": 4 }] }));
    let (poles, bricks) = (placed(named(&scene, "scaffold")), placed(named(&scene, "brick")));
    for progress in [0.1, 0.2, 0.3, 0.4] {
        let top = |parts: &mut dyn Iterator<Item = (f32, Build)>| {
            span(parts.filter(|it| it.1.order <= progress).map(|it| it.0)).1
        };
        assert!(top(&mut poles.clone()) > top(&mut bricks.clone()), "{progress}");
    }
    let untils =
        |low: f32, high: f32| span(poles.clone().filter(|it| (low..high).contains(&it.0)).map(|it| it.1.until));
    assert!(untils(8.0, 99.0).1 < untils(0.0, 3.0).0);
}

#[test]
fn no_brick_stands_in_a_window() {
    let building = json!({ "kind": "inn", "style": "brick", "seed": 4 });
    let plan = crate::plan::plan_building(&Options::read(building.clone()).unwrap()).unwrap();
    let scene = rising(json!({ "buildings": [building] }));
    let bricks =
        scene.batches.iter().filter(|batch| batch.name.to_lowercase().ends_with("brick") && !batch.builds.is_empty());
    let middles: Vec<_> =
        bricks.flat_map(|batch| &batch.matrices).map(|it| [it[12], -it[14], it[13]].map(f64::from)).collect();
    assert!(middles.len() > 3000);
    for (floor, window) in plan.floors.iter().flat_map(|floor| floor.windows.iter().map(move |window| (floor, window)))
    {
        let levels = floor.elevation + window.sill..floor.elevation + window.sill + window.height;
        let is_in = |&[x, y, z]: &[f64; 3]| {
            levels.contains(&z) && crate::geometry::ring::contains(&window.polygon, [x, y].into())
        };
        assert!(!middles.iter().any(is_in), "{window:?}");
    }
}

#[test]
fn gables_and_towers_are_laid_in_brick_and_a_lintel_spans_each_outer_door() {
    for building in [json!({ "kind": "cottage", "style": "brick", "roof": "gable" }), json!({ "kind": "keep" })] {
        let plan = crate::plan::plan_building(&Options::read(building.clone()).unwrap()).unwrap();
        let scene = rising(json!({ "buildings": [building] }));
        let bricks = named(&scene, "brick");
        let eaves = plan.floors.iter().filter(|it| it.rooms.iter().any(|room| room.purpose != "towerRoom"));
        let eaves = eaves.map(|floor| floor.elevation + floor.height).fold(0.0, f64::max);
        assert!(placed(bricks).filter(|it| f64::from(it.0) > eaves + 1.0).count() > 20, "{}", plan.kind);

        for door in plan.floors[0].doors.iter().filter(|door| door.from.is_none()) {
            let over = door.polygon[0].midpoint(door.polygon[2]).extend(door.height);
            let spans = |matrix: &[f32; 16]| {
                let middle = glam::Vec3::new(matrix[12], -matrix[14], matrix[13]).as_dvec3();
                let length = f64::from(glam::Vec3::from_slice(matrix).length());
                middle.z > over.z && middle.distance(over) < 0.6 && length > door.polygon[0].distance(door.polygon[1])
            };
            assert!(bricks.matrices.iter().any(spans), "{} {door:?}", plan.kind);
        }
    }
}

#[test]
fn the_houses_of_a_block_start_at_different_times() {
    let scene = rising(json!({ "blocks": [{ "outline": [[0, 0], [34, 0], [34, 24], [0, 24]] }] }));
    let bricks = named(&scene, "brick");
    let mut starts = std::collections::BTreeMap::new();
    for (&owner, build) in bricks.owners.iter().zip(&bricks.builds) {
        let start = starts.entry(&scene.owners[owner as usize].lot).or_insert(1.0_f32);
        *start = start.min(build.order);
    }
    let (first, last) = span(starts.values().copied());
    assert!(starts.len() >= 4 && last - first > 0.1, "{starts:?}");
}

#[test]
fn a_scaffold_takes_hand_edits_and_can_be_one_mesh() {
    let wall = |scaffold: Value| {
        rising(json!({ "brickWalls": [{ "path": [[0, 0], [8, 0]], "height": 5, "scaffold": scaffold }] }))
    };
    let plain = wall(json!({}));
    let (count, first) = (named(&plain, "scaffold").matrices.len(), named(&plain, "scaffold").matrices[0]);
    let middle = json!([first[12], -first[14], first[13]]);
    assert_eq!(named(&wall(json!({ "removed": [middle] })), "scaffold").matrices.len(), count - 1);
    let pole = json!({ "kind": "pole", "from": [1, 2, 0], "to": [1, 2, 3] });
    assert_eq!(named(&wall(json!({ "added": [pole], "automatic": false })), "scaffold").matrices.len(), 1);
    let painted = wall(json!({ "painted": [{ "at": middle, "radius": 0.2, "order": 0.75 }] }));
    assert_eq!(named(&painted, "scaffold").builds.iter().filter(|build| build.order == 0.75).count(), 1);
    let merged = wall(json!({ "bake": true }));
    assert_eq!(named(&merged, "mergedWood").triangles.len(), 12 * count);
    assert_eq!(merged.batches.len(), 4);
}

#[test]
fn a_documents_timing_moves_its_stages() {
    let timing =
        json!([{ "name": "walls", "start": 0.1, "end": 0.2 }, { "name": "gables", "start": 0.2, "end": 0.25 }]);
    let scene = rising(json!({ "buildings": [{}], "timing": timing }));
    let (first, last) = span(named(&scene, "brick").builds.iter().map(|build| build.order));
    assert!(first > 0.1 && last <= 0.25);
    let backwards = json!({ "timing": [{ "name": "tiles", "start": 0.5, "end": 0.4 }] });
    assert_eq!(Document::read(backwards).unwrap().check().unwrap_err().path, "timing[0]");
}
