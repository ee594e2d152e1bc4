//! The country round a town, and the land out to the horizon.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{
    Color,
    kit::{Finish, Material, Species},
    palette,
    random::Key,
};

/// What grows outside a town. From a list of species one is picked, a repeated one is likelier, and none is a broadleaf.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Countryside {
    /// The grass of a terrain that is put to no use.
    #[default(palette::MEADOW.color)]
    pub meadow: Color,
    /// The floor of a wood.
    #[default(palette::WOODLAND.color)]
    pub woodland: Color,
    /// A wood that is too far off for trees.
    #[default(palette::CANOPY.color)]
    pub canopy: Color,
    /// Water at its edge, where it is a metre deep, and where its bed is lost to sight.
    #[default(palette::WATER)]
    #[tsify(type = "readonly string[]")]
    pub water: [Color; 3],
    /// Each field has one. With none, it is meadow.
    #[default(palette::CROPS.map(|it| Crop { color: it.color, ploughed: it.material == Material::Earth }).into())]
    #[schemars(length(max = 32))]
    pub crops: Vec<Crop>,
    /// The trees of woods, hedges and banks.
    #[default(vec![Species::Broadleaf])]
    #[schemars(length(max = 32))]
    pub woods: Vec<Species>,
    /// The trees of the darker stands within woods.
    #[default(Species::Conifer)]
    pub stands: Species,
    /// The trees of orchards and groves. Each has one species.
    #[default(vec![Species::Broadleaf])]
    #[schemars(length(max = 32))]
    pub orchards: Vec<Species>,
    /// The trees along roads. Each road has one species.
    #[default(vec![Species::Broadleaf])]
    #[schemars(length(max = 32))]
    pub avenues: Vec<Species>,
    /// The chance that a side of a field has a hedge.
    #[default = 0.55]
    #[schemars(range(min = 0, max = 1))]
    pub hedge_chance: f64,
    /// The chance that a field of a town is an orchard.
    #[default = 0.22]
    #[schemars(range(min = 0, max = 1))]
    pub orchard_chance: f64,
    /// The chance that a parcel of a terrain is a grove, with its trees in rows. Groves climb slopes that no crop does.
    #[schemars(range(min = 0, max = 1))]
    pub grove_chance: f64,
    /// The chance that a field has vines in place of a crop.
    #[schemars(range(min = 0, max = 1))]
    pub vineyard_chance: f64,
    /// The chance that a field of a village is a meadow with haystacks.
    #[default = 0.25]
    #[schemars(range(min = 0, max = 1))]
    pub hay_chance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Crop {
    pub color: Color,
    /// Whether it is bare earth.
    #[serde(default)]
    #[tsify(optional)]
    pub ploughed: bool,
}

impl Countryside {
    pub(crate) fn grass(&self) -> Finish {
        Finish { color: self.meadow, ..palette::MEADOW }
    }

    /// `below` draws an index under its argument.
    pub(crate) fn crop(&self, below: impl FnOnce(usize) -> usize) -> Finish {
        let finish = |crop: &Crop| Finish {
            material: if crop.ploughed { Material::Earth } else { Material::Grass },
            color: crop.color,
        };
        self.crops.get(below(self.crops.len().max(1))).map_or(self.grass(), finish)
    }
}

/// One of a list of species. It takes nothing from a stream, so a longer list moves no tree.
pub(crate) fn pick_species(list: &[Species], key: Key) -> Species {
    list.get((key.with("species").unit() * list.len() as f64) as usize).copied().unwrap_or_default()
}
