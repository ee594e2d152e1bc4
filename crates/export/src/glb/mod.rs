//! A scene as one binary glTF file: in metres, Y-up, in a tree of blocks, buildings and floors.
//!
//! glTF has no colour for a node, so tints are multiplied into vertex colours. A piece in two colours is two meshes
//! that share all their other arrays, and a file needs no more materials than a scene has.

mod assets;
mod collision;
mod doors;
mod file;
mod geometry;
mod lights;
mod markers;
mod materials;
mod nodes;
mod pieces;
mod ramps;
mod textures;
mod transform;
mod tree;

use frontage_generators::{
    Error, Result, Warning,
    document::{Document, Selector},
    geometry::Position,
    options::Options,
    plan::Detail,
    scene::{SceneLimits, draw_world},
    world::{Allowance, Fidelity, Layout, World},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{Export, features::properties};
pub use assets::{AssetImage, AssetMaterial, AssetPrimitive, Assets, Wrap};
use file::File;
use tree::Tree;

/// Editors stay quick with this many objects, and hang with a few times the second figure.
const NODES_PER_BLOCK: usize = 1999;
const MOST_NODES_BY_DEFAULT: usize = 10_000;
/// Megabytes of meshes: worth a warning, and more than wasm and its caller can both hold.
const LARGE: usize = 200;
const TOO_LARGE: usize = 1000;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[schemars(title = "3D model", description = "GLB, for Blender and game engines")]
#[schemars(extend("extensions" = ["glb"]))]
pub struct GlbOptions {
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// How much of each building to include: `interior` has rooms and furniture, and `bricks` has build orders.
    #[schemars(title = "Detail")]
    pub detail: Detail,
    /// Makes every building one mesh. Otherwise the document's bake strategy says which are.
    #[schemars(title = "Bake every building")]
    pub bake: bool,
    /// Repeats pieces with EXT_mesh_gpu_instancing: a much smaller file, which not every program reads.
    #[schemars(title = "GPU instancing")]
    pub instancing: bool,
    /// Includes colour and normal maps. Without them, a material has the mean colour of its texture.
    #[default = true]
    #[schemars(title = "Textures")]
    pub textures: bool,
    /// Adds simple invisible meshes for physics.
    #[schemars(title = "Collision meshes")]
    pub collision: bool,
    /// Adds an empty node at each door and in each room.
    #[schemars(title = "Door and room markers")]
    pub markers: bool,
    /// Shuts the doors, and makes each leaf a node that turns on its hinge.
    #[schemars(title = "Doors that open")]
    pub doors: bool,
    /// Adds a point light for each fire, candle and lamp.
    #[schemars(title = "Lights")]
    pub lights: bool,
    /// At the detail `bricks`, keeps only what stands at this point of the work, from 0 to 1.
    #[schemars(title = "Progress", range(min = 0, max = 1), extend("slider" = [0, 1, 0.01]))]
    pub progress: Option<f64>,
    /// Pieces are nodes that share meshes up to this count, and the rest join their floor's mesh. By default under
    /// 2,000 for each block, and 10,000 in all.
    #[schemars(title = "Most nodes", range(min = 0, max = 1_000_000), extend("slider" = [0, 20_000, 100]))]
    pub max_nodes: Option<u32>,
    /// Subtracted from every position. By default the middle of the document, to the nearest kilometre.
    pub origin: Option<Position>,
}
frontage_generators::declare_options!(GlbOptions);

/// `scene.glb`, with stand-ins for the caller's own meshes.
pub fn export_glb(document: &Document, options: &GlbOptions) -> Result<Export> {
    export_glb_with(document, options, &Assets::default())
}

/// `scene.glb`, with the caller's own meshes and images inside it.
pub fn export_glb_with(document: &Document, options: &GlbOptions, assets: &Assets) -> Result<Export> {
    options.check_limits()?;
    document.check()?;
    let only = options.only.as_deref();
    let fidelity = Fidelity { has_loose_doors: options.doors, ..options.detail.into() };
    let shares_meshes = !options.bake
        && (options.instancing || options.max_nodes.is_some_and(|most| most as usize > MOST_NODES_BY_DEFAULT));
    let allowance = if shares_meshes { Allowance::SCENE } else { Allowance::MERGED };
    let mut limits = SceneLimits::new(allowance, fidelity, document, only)?;
    let expanded = document.expanded()?;
    let world = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| limits.admit(entry, layout))?;
    let mut scene = draw_world(&world, document, fidelity, options.origin)?;
    let own = assets.put_into(&mut scene, options.textures)?;
    let mut export = Export { files: Vec::new(), warnings: std::mem::take(&mut scene.warnings) };

    let mut tree = Tree::grow(&scene, &world, options)?;
    let blocks = world.places.iter().filter(|place| matches!(place.layout, Layout::Block(..))).count();
    let by_default = (NODES_PER_BLOCK * blocks.max(1)).min(MOST_NODES_BY_DEFAULT);
    pieces::hang(&scene, &mut tree, options, options.max_nodes.map_or(by_default, |most| most as usize));
    if tree.nodes.iter().all(|node| node.merged.is_empty() && node.shared.is_empty()) {
        return Ok(export.finished());
    }

    let (count, most) = (tree.nodes.len() - 1, options.max_nodes.map_or(MOST_NODES_BY_DEFAULT, |most| most as usize));
    // Whoever asks for no nodes wants as few as can be.
    if count > most && most > 0 {
        let message = format!(
            "the file has {count} nodes, which is over {most}, since buildings, floors and the like are always nodes; \
             use `bake`, or parts with `only`"
        );
        export.warnings.push(Warning::new("manyNodes", message));
    }
    let megabytes = (pieces::bytes(&tree) / 1_000_000) as usize;
    let advice = "use `instancing`, a lower `detail`, or parts with `only`";
    if megabytes > TOO_LARGE {
        return Err(Error::too_large("detail", format!("makes a file of {megabytes} MB, over {TOO_LARGE}; {advice}")));
    } else if megabytes > LARGE {
        export.warnings.push(Warning::new("largeFile", format!("the file takes some {megabytes} MB; {advice}")));
    }
    let mut file = File::new(options, &own, megabytes);
    let roots = nodes::write(&tree, &mut file);
    let extras = properties(&[
        ("origin", json!(scene.origin)),
        ("geo", json!(document.geo)),
        ("timing", fidelity.is_under_construction.then(|| json!(scene.timing.0)).into()),
    ]);
    export.add("scene.glb", "model/gltf-binary", file.finish(roots, &extras, document.credit.clone()));
    Ok(export)
}
