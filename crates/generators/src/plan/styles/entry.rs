//! The form of an entry in the table of styles.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::Interior;
use crate::{
    Color, Error, Result,
    options::{Range, is_default},
    plan::{
        dress::{FacadeRule, Fenestration},
        library::Tables,
    },
};

/// How a building is built. It picks one item from each list, so a repeated item is likelier.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Style {
    #[default = "custom"]
    #[schemars(length(max = 100))]
    pub name: String,
    #[default(vec![Surface::new("plaster", 0xf8e6bf)])]
    #[schemars(length(max = 32))]
    pub walls: Vec<Surface>,
    /// For the plinth, and by chance for the whole ground floor. Without any, the wall comes down to the ground.
    #[schemars(length(max = 32))]
    pub bases: Vec<Surface>,
    #[default(vec![Surface::new("tiles", 0xb8694a)])]
    #[schemars(length(max = 32))]
    pub roofs: Vec<Surface>,
    /// By default a chimney is of the wall where that is masonry, and otherwise of brick.
    #[schemars(length(max = 32))]
    pub chimneys: Vec<Surface>,
    /// For walls against which a neighbour may stand. By default they are like the others.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub party_walls: Vec<Surface>,
    /// For roofs that are flat. By default they are of lead.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub flat_roofs: Vec<Surface>,
    /// The sizes and the spacing of its windows.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub windows: Vec<Fenestration>,
    pub palette: Palette,
    /// A roof's pitch lies half way between this and its kind's.
    #[default(Range::new(40.0, 50.0))]
    #[schemars(extend("minimum" = 15, "maximum" = 65, "unit" = "°"))]
    pub pitch: Range,
    /// No roof is steeper, whatever its kind would have, unless a building asks for that.
    #[default = 65.0]
    #[schemars(range(min = 15, max = 65), extend("unit" = "°"))]
    pub steepest: f64,
    /// Whether party walls are painted like the others. Otherwise they are duller.
    pub painted_all_round: bool,
    /// Of the eaves, past the walls.
    #[default = 0.45]
    #[schemars(range(min = 0.3, max = 1), extend("unit" = "m"))]
    pub overhang: f64,
    /// How far a roof curves out at its foot.
    #[schemars(range(min = 0, max = 1))]
    pub roof_flare: f64,
    /// Multiplies the kind's storey height, where there is room for the longer stair.
    #[default = 1.0]
    #[schemars(range(min = 1, max = 1.2))]
    pub storey_scale: f64,
    /// The height of the plinth.
    #[default = 0.5]
    #[schemars(range(min = 0.1, max = 0.75), extend("unit" = "m"))]
    pub plinth: f64,
    #[default(vec![Corner::Plain])]
    #[schemars(length(max = 32))]
    pub corners: Vec<Corner>,
    /// Without any, a window has neither lintel nor sill.
    #[schemars(length(max = 32))]
    pub lintels: Vec<Lintel>,
    #[default(vec![Panes::Casement])]
    #[schemars(length(max = 32))]
    pub panes: Vec<Panes>,
    #[default(vec![Leaf::Flush])]
    #[schemars(length(max = 32))]
    pub doors: Vec<Leaf>,
    /// The form of a gable that rises from the street front.
    #[default(vec![Gable::Plain])]
    #[schemars(length(max = 32))]
    pub gables: Vec<Gable>,
    pub chances: Chances,
    #[serde(skip_serializing_if = "crate::options::is_default")]
    pub interior: Interior,
    /// They are tried before the usual ones, for which the fields above are short.
    #[schemars(length(max = 100))]
    pub rules: Vec<FacadeRule>,
}
crate::declare_options!(Style);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Surface {
    /// A name from `materials()`, or from the library.
    #[schemars(length(max = 100))]
    pub material: String,
    /// They multiply the material's own. By default white.
    #[serde(default = "white")]
    #[schemars(length(max = 32))]
    pub colors: Vec<Color>,
}

impl Surface {
    pub(crate) fn new(material: &str, color: u32) -> Self {
        Self { material: material.to_owned(), colors: vec![Color::hex(color)] }
    }

    pub(crate) fn check(&self, library: &Tables) -> Result<()> {
        library.materials.named(&self.material).map_err(|error| error.within("material"))?;
        if self.colors.is_empty() { Err(Error::invalid("colors", "needs at least one entry")) } else { Ok(()) }
    }
}

fn white() -> Vec<Color> {
    vec![Color::WHITE]
}

#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
pub struct Palette {
    /// Timber framing, bands, cornices, sills and lintels.
    #[default(vec![Color::hex(0xf6efdf)])]
    #[schemars(length(max = 32))]
    pub trims: Vec<Color>,
    /// Of windows.
    #[default(vec![Color::hex(0xf6f0e2)])]
    #[schemars(length(max = 32))]
    pub frames: Vec<Color>,
    #[default(vec![Color::hex(0x6f4a30)])]
    #[schemars(length(max = 32))]
    pub doors: Vec<Color>,
    #[default(vec![Color::hex(0x4f7a5c)])]
    #[schemars(length(max = 32))]
    pub shutters: Vec<Color>,
}

/// How likely a building is to have each part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Chances {
    /// Posts, rails and braces.
    #[schemars(range(min = 0, max = 1))]
    pub framing: f64,
    /// Upper floors that stand out over the street.
    #[schemars(range(min = 0, max = 1))]
    pub jetty: f64,
    /// A ground floor in one of the `bases`.
    #[schemars(range(min = 0, max = 1))]
    pub base_storey: f64,
    /// A string course at each floor.
    #[schemars(range(min = 0, max = 1))]
    pub bands: f64,
    /// A row of blocks under the cornice.
    #[schemars(range(min = 0, max = 1))]
    pub corbels: f64,
    /// Party walls that stand up through the roof.
    #[schemars(range(min = 0, max = 1))]
    pub copings: f64,
    #[schemars(range(min = 0, max = 1))]
    pub shutters: f64,
    /// Window boxes.
    #[schemars(range(min = 0, max = 1))]
    pub flowers: f64,
    #[schemars(range(min = 0, max = 1))]
    pub balconies: f64,
    #[schemars(range(min = 0, max = 1))]
    pub curtains: f64,
    #[schemars(range(min = 0, max = 1))]
    pub ivy: f64,
    #[schemars(range(min = 0, max = 1))]
    pub dormers: f64,
    /// A gable that rises from the street front, across the ridge.
    #[schemars(range(min = 0, max = 1))]
    pub street_gable: f64,
}

impl Chances {
    const TRAITS: [&str; 13] = [
        "chances.framing",
        "chances.jetty",
        "chances.baseStorey",
        "chances.bands",
        "chances.corbels",
        "chances.copings",
        "chances.shutters",
        "chances.flowers",
        "chances.balconies",
        "chances.curtains",
        "chances.ivy",
        "chances.dormers",
        "chances.streetGable",
    ];

    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        Self::TRAITS.into_iter().map(|name| &name["chances.".len()..])
    }

    /// The trait of a building on which a chance has come up.
    pub(crate) fn trait_of(name: &str) -> Option<&'static str> {
        Self::names().position(|own| own == name).map(|index| Self::TRAITS[index])
    }

    pub(crate) fn of(&self, name: &str) -> f64 {
        let Self {
            framing,
            jetty,
            base_storey,
            bands,
            corbels,
            copings,
            shutters,
            flowers,
            balconies,
            curtains,
            ivy,
            dormers,
            street_gable,
        } = *self;
        let values = [
            framing,
            jetty,
            base_storey,
            bands,
            corbels,
            copings,
            shutters,
            flowers,
            balconies,
            curtains,
            ivy,
            dormers,
            street_gable,
        ];
        Self::names().position(|own| own == name).map_or(0.0, |index| values[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Corner {
    Plain,
    Quoins,
    Pilasters,
    Boards,
}

impl Corner {
    pub(crate) const TRAITS: [&str; 4] = ["corners.plain", "corners.quoins", "corners.pilasters", "corners.boards"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Lintel {
    Beam,
    Keystone,
    Arch,
    /// A moulding round the whole opening.
    Surround,
    /// A surround, with pediments on the first floor.
    Pediment,
}

impl Lintel {
    pub(crate) const TRAITS: [&str; 5] =
        ["lintels.beam", "lintels.keystone", "lintels.arch", "lintels.surround", "lintels.pediment"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Panes {
    Casement,
    /// A mullion and a transom.
    Cross,
    Sash,
}

impl Panes {
    pub(crate) const TRAITS: [&str; 3] = ["panes.casement", "panes.cross", "panes.sash"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Leaf {
    /// Smooth, and with no surround.
    Flush,
    Plank,
    /// On homes, and on buildings with sashes. Others have planks.
    Panelled,
}

impl Leaf {
    pub(crate) const TRAITS: [&str; 3] = ["doors.flush", "doors.plank", "doors.panelled"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Gable {
    /// Under an overhanging roof.
    Plain,
    Stepped,
    Curved,
    /// Low and triangular, over a cornice.
    Pediment,
}
