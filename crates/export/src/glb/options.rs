//! What a model is asked to hold. In the schema, `onFor` lists the targets that turn a switch on where it is left
//! unset, and null stands for no target. `docs/engines.md` has the reason for each.

use frontage_generators::{
    Error, Result, document::Selector, geometry::Position, options::Options, plan::Detail, world::Fidelity,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GlbTarget {
    Blender,
    Godot,
    Unity,
    Unreal,
    Web,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[schemars(title = "3D model", description = "GLB, for Blender and game engines")]
#[schemars(extend("extensions" = ["glb"]))]
pub struct GlbOptions {
    /// The program that will open the file. It chooses each switch that is left unset.
    #[schemars(title = "Made for")]
    pub target: Option<GlbTarget>,
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// How much of each building to include: `interior` has rooms and furniture, and `bricks` has build orders.
    #[schemars(title = "Detail")]
    pub detail: Detail,
    /// Includes colour and normal maps. Without them, a material has the mean colour of its texture.
    #[default = true]
    #[schemars(title = "Textures")]
    pub textures: bool,
    /// Includes trees, bushes, flowers and ivy.
    #[default = true]
    #[schemars(title = "Plants")]
    pub plants: bool,
    /// Includes the loose things of streets and gardens, such as lamps, stalls and cars.
    #[default = true]
    #[schemars(title = "Props")]
    pub props: bool,
    /// Makes every building one mesh. Otherwise the document's bake strategy says which are.
    #[schemars(title = "Bake every building", extend("group" = "Meshes"))]
    pub bake: bool,
    /// Merges small parts, removes hidden faces, and writes each piece as one mesh whatever its tint.
    #[schemars(title = "Optimize meshes", extend("group" = "Meshes", "onFor" = ["blender", "godot", "unity", "unreal", "web"]))]
    pub optimize: Option<bool>,
    /// Repeats pieces with EXT_mesh_gpu_instancing: a much smaller file for the web, which editors open slowly.
    #[schemars(title = "GPU instancing", extend("group" = "Meshes", "onFor" = ["web"]))]
    pub instancing: Option<bool>,
    /// Adds simple invisible meshes for physics.
    #[schemars(title = "Collision meshes", extend("group" = "For a game", "onFor" = ["godot", "unity", "unreal"]))]
    pub collision: Option<bool>,
    /// Adds an empty node at each door, stair, lift, room and spawn point.
    #[schemars(title = "Markers", extend("group" = "For a game", "onFor" = ["blender", "godot", "unity", "unreal", "web"]))]
    pub markers: Option<bool>,
    /// Shuts the doors, and makes each leaf a node that turns on its hinge.
    #[schemars(title = "Doors that open", extend("group" = "For a game", "onFor" = ["blender", "godot", "unity", "unreal", "web"]))]
    pub doors: Option<bool>,
    /// Adds a point light for each fire, candle and lamp.
    #[schemars(title = "Lights", extend("group" = "For a game", "onFor" = ["blender", "godot", "unity", "unreal"]))]
    pub lights: Option<bool>,
    /// Adds two coarser levels of detail to each building.
    #[schemars(title = "Levels of detail", extend("group" = "Meshes", "onFor" = ["godot", "unity", "unreal"]))]
    pub lods: Option<bool>,
    /// Adds a second set of UVs, in which no two faces of a mesh overlap.
    #[schemars(title = "Lightmap UVs", extend("group" = "Meshes", "onFor" = ["godot", "unity", "unreal"]))]
    pub lightmap_uvs: Option<bool>,
    /// Writes tints as vertex colours. Without them, tints are in the materials and in a palette texture.
    #[schemars(title = "Vertex colours", extend("group" = "Meshes", "onFor" = [null, "blender", "unity", "web"]))]
    pub vertex_colors: Option<bool>,
    /// Compresses meshes with EXT_meshopt_compression, to the nearest millimetre.
    #[schemars(title = "Meshopt compression", extend("group" = "Meshes", "onFor" = ["web"]))]
    pub meshopt: Option<bool>,
    /// Writes images as files beside the model, which any number of models can share.
    #[schemars(title = "Textures as separate files", extend("group" = "Meshes"))]
    pub shared_textures: Option<bool>,
    /// Adds a navigation mesh of all that an agent can walk to from the street.
    #[schemars(title = "Navigation mesh", extend("group" = "For a game"))]
    pub navmesh: bool,
    /// How far the navigation mesh keeps from walls. Indoors it must be under half of the buildings' `clearance`.
    #[default = 0.25]
    #[schemars(title = "Agent radius", range(min = 0.15, max = 2), extend("group" = "For a game", "unit" = "m", "slider" = [0.15, 1, 0.05]))]
    pub agent_radius: f64,
    /// The headroom that the navigation mesh needs.
    #[default = 1.8]
    #[schemars(title = "Agent height", range(min = 0.5, max = 5), extend("group" = "For a game", "unit" = "m", "slider" = [0.5, 3, 0.1]))]
    pub agent_height: f64,
    /// The highest step that the navigation mesh crosses.
    #[default = 0.4]
    #[schemars(title = "Agent step", range(min = 0.1, max = 1), extend("group" = "For a game", "unit" = "m", "slider" = [0.1, 1, 0.05]))]
    pub agent_step: f64,
    /// At the detail `bricks`, keeps only what stands at this point of the work, from 0 to 1.
    #[schemars(title = "Progress", range(min = 0, max = 1), extend("slider" = [0, 1, 0.01]))]
    pub progress: Option<f64>,
    /// Pieces are nodes that share meshes up to this count, and the rest join their floor's mesh. By default under
    /// 2,000 for each block, and 10,000 in all.
    #[schemars(title = "Most nodes", range(min = 0, max = 1_000_000), extend("group" = "Meshes", "slider" = [0, 20_000, 100]))]
    pub max_nodes: Option<u32>,
    /// Subtracted from every position. By default the middle of the document, to the nearest kilometre.
    pub origin: Option<Position>,
}
frontage_generators::declare_options!(GlbOptions);

#[derive(Clone, Copy, PartialEq)]
pub enum Markers {
    None,
    /// A building that is drawn without its rooms has only those outside it.
    OfWhatIsDrawn,
    All,
}

/// The options, with every choice made.
pub struct Settings {
    pub target: Option<GlbTarget>,
    pub fidelity: Fidelity,
    pub textures: bool,
    pub bake: bool,
    pub optimize: bool,
    pub instancing: bool,
    pub collision: bool,
    pub markers: Markers,
    pub lights: bool,
    pub lods: bool,
    pub lightmap_uvs: bool,
    pub vertex_colors: bool,
    pub meshopt: bool,
    pub shared_textures: bool,
    pub navmesh: Option<Agent>,
    pub progress: Option<f64>,
    pub max_nodes: Option<usize>,
}

/// In metres.
#[derive(Clone, Copy)]
pub struct Agent {
    pub radius: f32,
    pub height: f32,
    pub step: f32,
}

impl GlbOptions {
    pub(super) fn settings(&self) -> Result<Settings> {
        let target = serde_json::json!(self.target);
        let is_on = |name: &str, given: Option<bool>| {
            let targets = Self::schema()["properties"][name]["onFor"].as_array();
            given.unwrap_or_else(|| targets.is_some_and(|targets| targets.contains(&target)))
        };
        let instancing = is_on("instancing", self.instancing);
        if instancing && self.lods == Some(true) {
            return Err(Error::invalid("lods", "needs `instancing` off, since instances belong to no one building"));
        }
        let agent =
            Agent { radius: self.agent_radius as f32, height: self.agent_height as f32, step: self.agent_step as f32 };
        Ok(Settings {
            target: self.target,
            fidelity: Fidelity {
                has_loose_doors: is_on("doors", self.doors),
                has_plants: self.plants,
                has_props: self.props,
                ..self.detail.into()
            },
            textures: self.textures,
            bake: self.bake,
            optimize: is_on("optimize", self.optimize),
            instancing,
            collision: is_on("collision", self.collision),
            markers: match self.markers {
                Some(true) => Markers::All,
                None if is_on("markers", None) => Markers::OfWhatIsDrawn,
                _ => Markers::None,
            },
            lights: is_on("lights", self.lights),
            lods: is_on("lods", self.lods) && !instancing,
            lightmap_uvs: is_on("lightmapUvs", self.lightmap_uvs),
            vertex_colors: is_on("vertexColors", self.vertex_colors),
            meshopt: is_on("meshopt", self.meshopt),
            shared_textures: is_on("sharedTextures", self.shared_textures),
            navmesh: self.navmesh.then_some(agent),
            progress: self.progress,
            max_nodes: self.max_nodes.map(|most| most as usize),
        })
    }
}

impl Settings {
    /// Spawn points and the navigation mesh are found on the collision meshes, whether or not those are written.
    pub fn needs_solids(&self) -> bool {
        self.collision || self.navmesh.is_some() || self.markers != Markers::None
    }

    /// Unreal has no matrices between nodes, and so loses the shear that two of them make up.
    pub fn can_shear(&self) -> bool {
        self.target != Some(GlbTarget::Unreal)
    }

    /// These two importers drop `extras`.
    pub fn has_facts_in_names(&self) -> bool {
        matches!(self.target, Some(GlbTarget::Unity | GlbTarget::Unreal))
    }
}
