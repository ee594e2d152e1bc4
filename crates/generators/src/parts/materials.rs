//! The materials of a library, and the built-in ones that they replace.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{Color, Error, Result, kit::Material, options::is_default};

/// A material of the caller's own. Its maps are files of the pack, which the core never reads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct LibraryMaterial {
    /// Multiplies the colour map. By default white.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Colour")]
    pub color: Option<Color>,
    /// From 0, a mirror, to 1, matte. It multiplies the roughness map, and is 1 by default.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roughness", range(min = 0, max = 1), extend("slider" = [0, 1, 0.05]))]
    pub roughness: Option<f64>,
    /// 1 for bare metal.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Metalness", range(min = 0, max = 1), extend("slider" = [0, 1, 0.05]))]
    pub metalness: f64,
    /// Under 1 it is seen through, as glass is.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Opacity", range(min = 0, max = 1), extend("slider" = [0, 1, 0.05]))]
    pub opacity: Option<f64>,
    /// The colour that it gives off after sunset.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Glow")]
    pub glow: Option<Color>,
    /// Across one repeat of its maps. By default 1.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Width of its maps", range(min = 0.01, max = 1000), extend("unit" = "m", "slider" = [0.1, 8, 0.1]))]
    pub metres: Option<f64>,
    /// Up one repeat. By default the same.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Height of its maps", range(min = 0.01, max = 1000), extend("unit" = "m", "slider" = [0.1, 8, 0.1]))]
    pub metres_up: Option<f64>,
    /// In sRGB.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 300))]
    pub color_map: Option<String>,
    /// In tangent space, with green up.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 300))]
    pub normal_map: Option<String>,
    /// Grey, and white where it is matte.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 300))]
    pub roughness_map: Option<String>,
    /// The built-in materials that it takes the place of, everywhere. One with a built-in name replaces that.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 64), inner(length(max = 100)))]
    pub replaces: Vec<String>,
    /// Whether it keeps the colours that the materials which it replaces were given.
    #[serde(skip_serializing_if = "is_default")]
    pub tint: bool,
}

/// Those of one library. `Material::Own` is an index into `own`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Materials {
    pub own: Vec<(String, LibraryMaterial)>,
    replaced: BTreeMap<Material, u16>,
}

/// What is drawn for a material.
#[derive(Clone, Copy)]
pub(crate) struct Substitute {
    pub material: Material,
    /// False where the colours that were chosen for a built-in material would spoil the caller's.
    pub is_tinted: bool,
    /// Of its texture, to the metre: across and up.
    pub repeats: [f64; 2],
}

impl Substitute {
    pub const PLAIN: Self = Self { material: Material::Plain, is_tinted: true, repeats: [1.0; 2] };
}

impl Materials {
    pub(crate) fn new(entries: &BTreeMap<String, LibraryMaterial>) -> Result<Self> {
        let mut replaced = BTreeMap::new();
        for (index, (name, entry)) in entries.iter().enumerate() {
            let refuse = |reason: String| Err(Error::invalid(format!("{name}.replaces"), reason));
            for other in entry.replaces.iter().chain(Material::named(name).map(|_| name)) {
                let Some(material) = Material::named(other).filter(|&it| it != Material::Water) else {
                    let names = Material::ALL.iter().filter(|&&it| it != Material::Water).map(|it| it.name());
                    let names = names.collect::<Vec<_>>();
                    return refuse(format!("{other:?} cannot be replaced; use any of {}", names.join(", ")));
                };
                if let Some(earlier) = replaced.insert(material, index as u16).filter(|&it| usize::from(it) != index) {
                    let earlier = entries.keys().nth(earlier.into()).expect("it was counted");
                    return refuse(format!("{other:?} is already replaced by {earlier:?}"));
                }
            }
        }
        Ok(Self { own: entries.clone().into_iter().collect(), replaced })
    }

    /// The caller's material of this name, or else the built-in one.
    pub(crate) fn named(&self, name: &str) -> Result<Material> {
        let own = self.own.binary_search_by(|(own, _)| own.as_str().cmp(name)).ok();
        // Under a built-in name it stays that material, which walls are built of and whose colours it may drop.
        Material::named(name).or(own.map(|index| Material::Own(index as u16))).ok_or_else(|| {
            let names = self.names().collect::<Vec<_>>().join(", ");
            Error::invalid("", format!("there is no material {name:?}; use one of {names}"))
        })
    }

    pub fn name(&self, material: Material) -> &str {
        match material {
            Material::Own(index) => &self.own[usize::from(index)].0,
            built_in => built_in.name(),
        }
    }

    pub(crate) fn substitute(&self, material: Material) -> Substitute {
        let replacement = self.replaced.get(&material).map(|&index| Material::Own(index));
        let material = replacement.unwrap_or(material);
        let Material::Own(index) = material else {
            let metres = material.pattern().map_or(1.0, |pattern| pattern.metres.into());
            return Substitute { material, is_tinted: true, repeats: [1.0 / metres; 2] };
        };
        let own = &self.own[usize::from(index)].1;
        let across = own.metres.unwrap_or(1.0);
        let repeats = [1.0 / across, 1.0 / own.metres_up.unwrap_or(across)];
        Substitute { material, is_tinted: own.tint || replacement.is_none(), repeats }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        Material::ALL.iter().map(|material| material.name()).chain(self.own.iter().map(|(name, _)| name.as_str()))
    }
}
