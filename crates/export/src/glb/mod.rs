//! A scene as one binary glTF file: in metres, Y-up, in a tree of blocks, buildings and floors.
//!
//! `tree` makes the nodes, `pieces` shares the scene out among them, and `nodes` writes them. Each mesh goes through
//! `meshes`, which removes its hidden faces, moves its tints and unwraps it, as far as the settings ask.

mod assets;
mod attributes;
mod buildings;
mod collision;
mod doors;
mod faces;
mod file;
mod geometry;
mod hidden;
mod lightmap;
mod lights;
mod lods;
mod markers;
mod materials;
mod meshes;
mod meshopt;
mod navmesh;
mod nodes;
mod options;
mod palette;
mod pieces;
mod ramps;
mod rays;
mod shades;
mod spawns;
mod textures;
mod transform;
mod tree;

use frontage_generators::{
    Error, Result, Warning,
    document::Document,
    options::Options,
    plan::Planning,
    scene::{SceneLimits, draw_world},
    world::{Allowance, Fidelity, Layout, World},
};
use serde_json::json;

use super::{Export, features::properties};
pub use assets::{AssetImage, AssetMaterial, AssetPrimitive, Assets, Wrap};
use file::File;
use options::Settings;
pub use options::{GlbOptions, GlbTarget};
use tree::Tree;

/// Editors stay quick with this many objects, and hang with a few times the second figure.
const NODES_PER_BLOCK: usize = 1999;
const MOST_NODES_BY_DEFAULT: usize = 10_000;
/// Megabytes of meshes: worth a warning, and more than wasm and its caller can both hold.
const LARGE: usize = 200;
const TOO_LARGE: usize = 1000;
const SMALLER: &str = "use the target `web`, a lower `detail`, or parts with `only`";

/// `scene.glb`, with stand-ins for the caller's own meshes.
pub fn export_glb(document: &Document, options: &GlbOptions) -> Result<Export> {
    export_glb_with(document, options, &Assets::default())
}

/// `scene.glb`, with the caller's own meshes and images inside it.
pub fn export_glb_with(document: &Document, options: &GlbOptions, assets: &Assets) -> Result<Export> {
    options.check_limits()?;
    document.check()?;
    let settings = &options.settings()?;
    let only = options.only.as_deref();
    let fidelity = settings.fidelity;
    let shares_meshes =
        !settings.bake && (settings.instancing || settings.max_nodes.is_some_and(|most| most > MOST_NODES_BY_DEFAULT));
    let allowance = if shares_meshes { Allowance::SCENE } else { Allowance::MERGED };
    let mut limits = SceneLimits::new(allowance, fidelity, document, only)?;
    let expanded = document.expanded()?;
    let world = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| limits.admit(entry, layout))?;
    let mut scene = draw_world(&world, document, fidelity, options.origin)?;
    let own = assets.put_into(&mut scene, settings.textures)?;
    let mut export = Export { files: Vec::new(), warnings: std::mem::take(&mut scene.warnings) };
    let needs_outsides = settings.lods && fidelity.is_furnished();
    let outside = Fidelity { planning: Planning::Rooms, ..fidelity };
    let outsides = needs_outsides.then(|| draw_world(&world, document, outside, options.origin)).transpose()?;

    let mut tree = Tree::grow(&scene, &world, settings)?;
    if let Some(agent) = settings.navmesh {
        export.warnings.extend(navmesh::add(&mut tree, &scene, agent)?);
    }
    let blocks = world.places.iter().filter(|place| matches!(place.layout, Layout::Block(..))).count();
    let by_default = (NODES_PER_BLOCK * blocks.max(1)).min(MOST_NODES_BY_DEFAULT);
    // Each coarser level is a node that is yet to be added.
    let most_nodes = settings.max_nodes.unwrap_or(by_default).saturating_sub(lods::COARSER * tree.with_lods.len());
    pieces::hang(&scene, &mut tree, settings, most_nodes);
    lods::add(&mut tree, &scene, outsides.as_ref().unwrap_or(&scene));
    if tree.nodes.iter().all(|node| node.merged.is_empty() && node.shared.is_empty()) {
        return Ok(export.finished());
    }
    export.warnings.extend(many_nodes(&tree, settings));

    let expected = (pieces::bytes(&tree) / 1_000_000) as usize;
    if expected > TOO_LARGE {
        return Err(Error::too_large("detail", format!("makes a file of {expected} MB, over {TOO_LARGE}; {SMALLER}")));
    }
    let mut file = File::new(settings, &own, expected);
    let roots = nodes::write(&tree, &mut file);
    let extras = properties(&[
        ("origin", json!(scene.origin)),
        ("geo", json!(document.geo)),
        ("timing", fidelity.is_under_construction.then(|| json!(scene.timing.0)).into()),
    ]);
    let images = std::mem::take(&mut file.textures.files);
    let bytes = file.finish(roots, &extras, document.credit.clone());
    let megabytes = bytes.len() / 1_000_000;
    if megabytes > LARGE {
        export.warnings.push(Warning::new("largeFile", format!("the file takes some {megabytes} MB; {SMALLER}")));
    }
    export.add("scene.glb", "model/gltf-binary", bytes);
    export.files.extend(images);
    Ok(export)
}

fn many_nodes(tree: &Tree, settings: &Settings) -> Option<Warning> {
    let count = tree.nodes.len() - 1;
    let most = settings.max_nodes.unwrap_or(MOST_NODES_BY_DEFAULT);
    let message = format!(
        "the file has {count} nodes, which is over {most}, since buildings, floors and the like are always nodes; \
         use `bake`, or parts with `only`"
    );
    // Whoever asks for no nodes wants as few as can be.
    (count > most && most > 0).then(|| Warning::new("manyNodes", message))
}
